// The board's show. The hub draws every call of the round; this plays those that are new, in turn.
import { all, byId, main, say } from "./page.js";
import { whenDrawn } from "./redraw.js";
import { hush, ringBell, strike, wake } from "./sound.js";

const voice = window.speechSynthesis;
const CUTS_IN = ["start", "bunco", "drum", "prize", "tie"];
const MOST_WAITING = 8;
// A tune is its beat in seconds, then semitones above middle C. A Bunco has three.
const TUNES = {
  bunco0: [0.13, 7, 12, 16, 19, 19, 16, 19, 24], bunco1: [0.11, 12, 12, 12, 17, 17, 17, 21, 19, 21, 24],
  bunco2: [0.07, 0, 4, 7, 12, 4, 7, 12, 16, 7, 12, 16, 19, 24], prize: [0.12, 7, 7, 7, 12, 16, 19, 24],
  token: [0.07, 24, 19, 16, 12, 16, 19, 24], needs: [0.16, 7, 8, 7, 8], comeback: [0.1, 0, 7, 12, 19],
  run: [0.06, 12, 14, 16, 17, 19], tie: [0.2, 12, 12], over: [0.18, 12, 16, 19, 16, 24],
};
let sounding, night, soFar = Infinity, known = [], waiting = [], playing, timer;

// Only what has happened since the last look: not on opening the page, nor after a correction.
function look() {
  const show = byId("show") ? byId("show").dataset : {};
  const calls = all("[data-call]");
  const fresh = calls.filter((call) => Number(call.dataset.call) > soFar && !known.includes(call.id));
  const news = show.night === night ? fresh : [];
  [night, soFar, known] = [show.night, Number(show.soFar), calls.map((call) => call.id)];
  const rings = news.filter((call) => ["start", "bell"].includes(call.dataset.kind));
  if (rings.length && loud()) ringBell(loud());
  const urgent = news.filter((call) => CUTS_IN.includes(call.dataset.kind)).map((call) => call.id);
  const rest = [...waiting, ...news.map((call) => call.id)].filter((id) => byId(id) && !urgent.includes(id));
  waiting = [...urgent.slice(-2), ...rest.slice(-MOST_WAITING)];
  const on = byId(playing);
  if (on ? urgent.length && on.dataset.kind !== "bunco" : playing || waiting.length) next();
  mark();
}

const loud = () => (sounding && byId("show") ? Number(byId("show").dataset.volume) : 0);

function next() {
  clearTimeout(timer);
  if (voice && playing) voice.cancel();
  const call = byId((playing = waiting.shift()));
  if (call) {
    const [words, tuneMs] = [call.firstElementChild.textContent, loud() ? tune(call.dataset) * 1000 : 0];
    timer = setTimeout(() => {
      if (loud()) speak(words, loud());
      timer = setTimeout(next, call.dataset.kind === "drum" ? 15000 : Math.max(3500, 1000 + 80 * words.length));
    }, tuneMs);
  }
  mark();
}

// Gives the seconds until the caller can be heard over it.
function tune({ kind, form }) {
  if (kind === "drum") {
    for (let at = 0; at < 4.6; at += 0.055) strike("sawtooth", 70 + Math.random() * 50, at, 0.09, (0.03 + at / 25) * loud());
    return 0;
  }
  const [beat, ...notes] = TUNES[kind + form] || TUNES[kind] || [0];
  notes.forEach((note, place) => {
    const last = place === notes.length - 1;
    for (const under of last ? [0, 5, 8, 24] : [0, 12]) {
      strike("triangle", 261.6 * 2 ** ((note - under) / 12), place * beat, last ? 1.2 : 0.3, 0.16 * loud());
    }
  });
  return kind === "start" || kind === "bell" ? 0.8 : beat * notes.length;
}

function speak(words, volume) {
  if (!voice) return;
  const line = Object.assign(new SpeechSynthesisUtterance(words), { lang: "en", rate: 0.95, volume });
  // A voice that lives on the internet is silent on the kit's own Wi-Fi.
  const local = voice.getVoices().filter((each) => each.localService && each.lang.startsWith("en"));
  if (local.length) line.voice = local.find((each) => each.default) || local[0];
  voice.speak(line);
}

function mark() {
  const call = byId(playing);
  for (const each of all("[data-call]")) each.classList.toggle("on", each === call);
  document.body.classList.toggle("calling", Boolean(call));
  document.body.dataset.showing = call ? call.dataset.kind : "";
  for (const button of all("[data-start]")) button.hidden = Boolean(sounding);
  for (const button of all("[data-stop]")) button.hidden = !sounding;
}

const stayAwake = () => navigator.wakeLock.request("screen");
const page = document.documentElement;
const fill = () => (page.requestFullscreen || page.webkitRequestFullscreen).call(page);

// A browser allows each of these only from a tap, and some never do.
async function start() {
  sounding = true;
  speak("Sound is on.", 1);
  const wishes = [
    [() => wake().then(() => ringBell()), "This browser makes no sound."],
    [stayAwake, "To keep this screen awake, set its sleep timer or screen saver to Never."],
    [fill, "For full screen, use the browser's own menu."],
    [() => voice.getVoices(), "This browser has no voice, so read the captions."],
  ];
  const advice = await Promise.all(wishes.map(([wish, otherwise]) => (async () => wish())().then(() => "", () => otherwise)));
  say(advice.join(" ").trim());
}

main.addEventListener("click", ({ target }) => {
  if (target.closest("[data-start]")) start();
  if (target.closest("[data-stop]")) {
    sounding = false;
    if (voice) voice.cancel();
    hush();
  }
  mark();
});
// What happened while the board was away is no longer news.
const forget = () => (soFar = Infinity);
new MutationObserver(() => byId("lost").hidden || forget()).observe(byId("lost"), { attributes: true });
document.addEventListener("visibilitychange", () => {
  forget();
  if (sounding && !document.hidden && navigator.wakeLock) stayAwake().catch(() => {});
});
whenDrawn(look);
