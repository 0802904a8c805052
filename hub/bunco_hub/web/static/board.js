// The board's fanfare for a Bunco, its bell and its voice.
import { all, main } from "./page.js";
import { whenDrawn } from "./redraw.js";
import { ringBell, wake } from "./sound.js";

const voice = window.speechSynthesis;
let soFar, ringing, speaking, cheering;

// Only what has happened since the last look: not on opening the page, nor after a correction.
function celebrate() {
  const room = main.querySelector("[data-so-far]");
  const news = [...all("[data-news]")].map((item) => item.dataset).filter((item) => Number(item.news) > soFar);
  for (const item of news) {
    if (ringing && item.kind === "ring") ringBell();
    if (item.kind === "bunco") cheering = item.news;
  }
  if (speaking) speak(news);
  if (!room || room.dataset.bunco !== cheering) cheering = null;
  document.body.classList.toggle("cheering", Boolean(cheering));
  soFar = room ? Math.max(soFar || 0, Number(room.dataset.soFar)) : 0;
}

// A big room has more news than a voice can keep up with. The bell cuts in, and the rest may go unsaid.
function speak(news) {
  const rung = news.some((item) => item.kind === "ring");
  if (rung) voice.cancel();
  else if (voice.pending) return;
  const said = news.filter((item, place) => item.kind === "ring" || place >= news.length - 2);
  for (const item of said) say(item.say);
}

function say(words) {
  const line = new SpeechSynthesisUtterance(words);
  line.lang = "en";
  line.rate = 0.9;
  voice.speak(line);
}

function markSound() {
  for (const button of all("[data-sound]")) button.setAttribute("aria-pressed", Boolean(ringing));
  for (const button of all("[data-speech]")) {
    button.setAttribute("aria-pressed", Boolean(speaking));
    button.disabled = !voice;
  }
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-sound]")) return;
  ringing = !ringing;
  if (ringing) wake().then(ringBell);
  markSound();
});
document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-speech]")) return;
  speaking = !speaking;
  voice.cancel();
  if (speaking) say("Speech is on."); // browsers allow speech only once a tap has asked for some
  markSound();
});
whenDrawn(markSound);
whenDrawn(celebrate);
