// Staying live: the page's own address, asked for as a stream of events, gives each new drawing.
import { byId, main, randomId } from "./page.js";
import { show } from "./redraw.js";

export const SILENT_MS = 10000;
const browser = remembered("browser") || remembered("browser", randomId());
let stream, streamTimer, nudgeTimer, failures = 0;

function remembered(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name);
  } catch (refused) {
    return value; // private browsing
  }
}

export function hangUp(againMs) {
  if (stream) stream.close();
  clearTimeout(streamTimer);
  if (againMs) streamTimer = setTimeout(listen, againMs);
}

export function listen() {
  hangUp();
  if (document.hidden || !("live" in main.dataset)) return; // a hidden tab gives up its connection
  const address = new URL(location.href);
  address.searchParams.set("browser", browser);
  stream = new EventSource(address);
  const expectMore = () => {
    clearTimeout(streamTimer);
    streamTimer = setTimeout(lose, SILENT_MS, true);
  };
  const heard = () => {
    failures = 0;
    byId("lost").hidden = true;
    expectMore();
  };
  expectMore();
  stream.onmessage = ({ data }) => {
    heard();
    clearTimeout(nudgeTimer);
    show(data);
  };
  stream.addEventListener("beat", heard);
  stream.addEventListener("poll", () => hangUp(1500));
  stream.addEventListener("gone", () => { hangUp(); reloadIfChanged(); });
  stream.onerror = () => {
    if (stream.readyState !== EventSource.CLOSED) return lose();
    hangUp();
    reloadIfChanged(); // the hub answered, but not with a stream
  };
}

// After a change of hers, in case the stream has nothing to say, or is dead.
export function nudge() {
  clearTimeout(nudgeTimer);
  nudgeTimer = setTimeout(listen, 300);
}

export function lose(surely) {
  failures += 1;
  if (surely || failures > 1) byId("lost").hidden = false;
  hangUp(Math.min(500 * failures, 2000));
}

// Reloads only when the hub has something else to show here: a reload with no hub loses the page.
async function reloadIfChanged() {
  const answer = await fetch(location.href).catch(() => null);
  const settled = answer && answer.status < 429;
  if (settled && !(await answer.text()).includes(" data-live>")) location.reload();
  else lose();
}

document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
addEventListener("pageshow", ({ persisted }) => persisted && listen());
addEventListener("pagehide", () => hangUp());
