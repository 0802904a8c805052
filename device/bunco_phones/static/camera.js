// A phone as its table's camera. It is off, aiming or playing, and only in play can a throw count.
import * as lens from "./lens.js";
import { byId, main, randomId, say } from "./page.js";
import { play } from "./sound.js";
import { settle, whenTurned } from "./turning.js";
import "./voice.js";

const QUIET_MS = 1200;
const GIVE_UP_MS = 3000;
const ALARM = [[880, 350], [523, 350], [880, 350], [523, 350]];
const NO_LAPTOP = "Not watching: cannot reach the laptop. Hold the dice. This carries on by itself.";
const NO_PICTURE = "Not watching: the camera has stopped. Hold the dice.";
const MAY_SLEEP = "This page cannot keep the screen awake. Set the phone never to lock, and turn off its power saving.";
const REFUSALS = {
  NotAllowedError: "This page may not use the camera. Allow it in the browser's settings for this site, then try again.",
  NotFoundError: "This browser has found no camera. Use another phone, or tap the rolls in.",
};
const phone = randomId();
let mode = "off";
let claim = "";
let sentAt, heardAt;

function become(next, words) {
  mode = next;
  byId("off").hidden = mode !== "off";
  byId("aiming").hidden = mode !== "aiming";
  document.body.classList.toggle("playing", mode === "playing");
  if (mode !== "playing") closeSheet();
  if (words) byId(mode === "off" ? "why" : "aim-title").textContent = words;
  if (mode === "off") lens.close();
  byId("take").hidden = false;
}

async function start(how, title) {
  claim = how;
  try {
    await lens.open(send, () => resume("The camera stopped. Check the aim"));
  } catch ({ name }) {
    return become("off", REFUSALS[name] || "The camera would not start. Close any app that is using it, then try again.");
  }
  sentAt = heardAt = Date.now();
  become("aiming", title);
  stayAwake().catch(() => {}); // Ready asks again
}

// A phone that was picked up films all sorts of things, so she says when it is back in place.
function resume(title) {
  if (mode === "off") return;
  if (mode === "playing" && !document.hidden) play(ALARM, 70);
  become("aiming", title);
  lens.close();
  if (!document.hidden) start(claim);
}

async function send(jpeg, seconds) {
  if (mode === "off") return;
  const label = new URLSearchParams({ phone, seconds, claim, aiming: mode === "aiming" });
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), GIVE_UP_MS);
  sentAt = Date.now();
  try {
    const answer = await fetch(`${location.pathname}/frame?${label}`, { method: "POST", body: jpeg, signal: timeout.signal });
    const { refused, picture, aim } = await answer.json();
    if (answer.ok) [claim, heardAt] = ["", Date.now()];
    else if (![408, 429, 503].includes(answer.status)) become("off", refused);
    if (picture) showAim(picture, aim);
  } catch (unreachable) {
    await new Promise((resolve) => setTimeout(resolve, 250)); // `warn` tells her
  }
  clearTimeout(timer);
}

function showAim(picture, findings) {
  byId("rings").src = picture;
  const line = (className, textContent) => Object.assign(document.createElement("li"), { className, textContent });
  const flaws = findings.filter(({ verdict }) => verdict === "warning" || verdict === "FAILED");
  const lines = flaws.map(({ words }) => line("note warn", words));
  if (findings.every(({ verdict }) => verdict === "ok")) lines.push(line("note good", "Light, focus and size are good."));
  if (byId("aim").textContent === lines.map((each) => each.textContent).join("")) return;
  byId("aim").textContent = "";
  byId("aim").append(...lines);
}

function warn() {
  const now = Date.now();
  const quiet = mode !== "off" && now - heardAt > QUIET_MS;
  if (quiet && byId("trouble").hidden && mode === "playing") play(ALARM, 70);
  const words = sentAt > heardAt ? NO_LAPTOP : NO_PICTURE;
  if (byId("trouble").textContent !== words && quiet) byId("trouble").textContent = words;
  byId("trouble").hidden = !quiet;
}

// The lock ends whenever the page is hidden, and Safari gives it only at a tap.
const stayAwake = async () => navigator.wakeLock.request("screen");

// Leaving this page would stop the camera, so the table's other pages open on top of it.
function openSheet(click) {
  const link = click.target.closest("a[href]");
  if (!link || link.pathname === location.pathname) return;
  click.preventDefault();
  byId("sheet").append(Object.assign(document.createElement("iframe"), { src: link.href, title: link.textContent }));
  byId("sheet").hidden = false;
}

function closeSheet() {
  byId("sheet").hidden = true;
  for (const frame of byId("sheet").querySelectorAll("iframe")) frame.remove();
}

const turned = () => mode === "playing" && resume("The phone was turned. Check the aim");
const taps = {
  take: () => start("take", "Aim at the dice"),
  ready() {
    become("playing");
    stayAwake().catch(() => say(MAY_SLEEP, true));
    settle();
  },
  "aim-again": () => become("aiming", "Aim at the dice"),
  back: closeSheet,
};
document.addEventListener("click", ({ target }) => target.id in taps && taps[target.id]());
main.addEventListener("click", openSheet);
document.addEventListener("visibilitychange", () => resume("The phone was away. Check the aim"));
whenTurned(turned);
byId("video").addEventListener("resize", turned);
setInterval(warn, 100);
start("open");
