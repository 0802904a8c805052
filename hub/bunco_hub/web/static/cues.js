// At a table: the bell rings, and a Bunco fills the screen. Only what is new since the last drawing does.
import { byId } from "./page.js";
import { whenDrawn } from "./redraw.js";
import { awake, play, ringBell, wake } from "./sound.js";

const CHEER_MS = 3000;
const FANFARE = [[784, 130], [1047, 130], [1319, 130], [1568, 260], [1319, 130], [1568, 500]];
let seen = Infinity, cheerTimer;

const cheer = (on) => document.body.classList.toggle("cheering", on);

function markSound() {
  if (byId("sound-on")) byId("sound-on").hidden = awake();
}

whenDrawn(() => {
  markSound();
  if (!byId("cues")) return; // a question has taken its place
  const { at, ring, bunco, volume } = byId("cues").dataset;
  if (ring > seen && volume > 0) {
    ringBell();
    if (awake() && navigator.vibrate) navigator.vibrate([200, 100, 200]);
  }
  if (bunco > seen) {
    play(FANFARE, volume);
    cheer(true);
    clearTimeout(cheerTimer);
    cheerTimer = setTimeout(cheer, CHEER_MS, false);
  }
  seen = Number(at);
});

document.addEventListener("click", () => {
  cheer(false);
  wake().then(markSound);
}, true);
