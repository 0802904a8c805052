// The board's fanfare for a Bunco, and its bell.
import { all, main } from "./page.js";
import { whenDrawn } from "./redraw.js";

const newest = {};
let speaker, cheering;

// Only what is newer than anything seen tonight: not on opening the page, nor after an undo.
function celebrate() {
  const room = main.querySelector("[data-ring]");
  const now = room ? { ring: Number(room.dataset.ring), bunco: Number(room.dataset.bunco) } : {};
  if (speaker && now.ring > newest.ring) ding();
  if (now.bunco > newest.bunco) cheering = now.bunco;
  document.body.classList.toggle("cheering", Boolean(room) && now.bunco === cheering);
  if (now.bunco !== cheering) cheering = null;
  for (const kind of ["ring", "bunco"]) newest[kind] = Math.max(newest[kind] || 0, now[kind]);
}

function ding() {
  for (const delay of [0, 0.22, 0.44]) {
    for (const [hertz, loudness] of [[1568, 0.25], [4230, 0.07]]) {
      const at = speaker.currentTime + delay;
      const tone = speaker.createOscillator();
      const fade = speaker.createGain();
      tone.frequency.value = hertz;
      fade.gain.setValueAtTime(loudness, at);
      fade.gain.exponentialRampToValueAtTime(0.001, at + 1.4);
      tone.connect(fade).connect(speaker.destination);
      tone.start(at);
      tone.stop(at + 1.4);
    }
  }
}

function markSound() {
  for (const button of all("[data-sound]")) button.setAttribute("aria-pressed", Boolean(speaker));
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-sound]")) return;
  if (speaker) speaker.close();
  speaker = speaker ? null : new AudioContext();
  if (speaker) ding();
  markSound();
});
whenDrawn(markSound);
whenDrawn(celebrate);
