// The tablet's buzzer, and holding a button as on a wired table.
import { byId } from "./page.js";
import { whenDrawn } from "./redraw.js";

const HOLD_MS = 1500;
let audio, played, quietAt = 0, holdTimer, held = false;

function play(notes, volume) {
  const tone = Object.assign(audio.createOscillator(), { type: "square" });
  const level = audio.createGain();
  let at = Math.max(audio.currentTime, quietAt);
  tone.connect(level);
  level.connect(audio.destination);
  tone.start(at);
  for (const [hertz, ms] of notes) {
    tone.frequency.setValueAtTime(hertz, at);
    level.gain.setValueAtTime(hertz ? volume / 300 : 0, at);
    at += ms / 1000;
  }
  tone.stop(at);
  quietAt = at + 0.05;
}

whenDrawn(() => {
  if (!byId("middle")) return;
  const { tunes, volume } = byId("middle").dataset;
  const latest = JSON.parse(tunes);
  const running = audio && audio.state === "running";
  for (const { id, notes } of latest) if (running && played && !played.has(id)) play(notes, volume);
  played = new Set(latest.map(({ id }) => id));
  byId("sound-on").hidden = running;
});

// A browser makes no sound until it has been tapped.
document.addEventListener("click", (click) => {
  audio = audio || new (window.AudioContext || window.webkitAudioContext)();
  audio.resume().then(() => byId("sound-on") && (byId("sound-on").hidden = true));
  if (held && click.isTrusted) click.preventDefault(); // letting go of a hold is not also a tap
  if (click.target.closest("#more .card") && byId("more").open) {
    setTimeout(() => byId("more").firstElementChild.click());
  }
}, true);

function down({ target }) {
  const holdable = target.closest("[data-hold]");
  clearTimeout(holdTimer);
  held = false;
  if (!holdable) return;
  holdTimer = setTimeout(() => {
    held = true;
    byId(holdable.dataset.hold).querySelector("button").click();
  }, HOLD_MS);
}

const [downs, ups] = window.PointerEvent
  ? ["pointerdown", ["pointerup", "pointercancel"]]
  : ["touchstart", ["touchend", "touchcancel"]];
addEventListener(downs, down);
for (const up of ups) addEventListener(up, () => clearTimeout(holdTimer));
addEventListener("keydown", () => (held = false));
addEventListener("contextmenu", (menu) => menu.preventDefault());
