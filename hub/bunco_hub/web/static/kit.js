// The pages work without this script. It keeps them live, and sends forms without reloading.
"use strict";

const main = document.getElementById("main");
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

function remembered(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name);
  } catch (refused) {
    return value; // private browsing
  }
}

let noticeTimer;
function say(text, bad) {
  Object.assign(byId("notice"), { textContent: text, className: bad ? "bad" : "" });
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(say, 4000 + 60 * text.length, "");
}

// ---- Redrawing. The page is changed in place, and a form that someone has begun is "held": it is
// left exactly as it is, hidden fields too, so the hub learns what she saw when she began.

const keyOf = (node) => (node.nodeType === 1 && (node.getAttribute("id") || node.dataset.key)) || "";
const detailsKey = (node) => keyOf(node) || node.firstElementChild.textContent;
const alike = (a, b) => a.nodeName === b.nodeName && keyOf(a) === keyOf(b);
const toggled = new Map();
let redraws = 0;

function morph(old, fresh) {
  if (old.nodeType !== 1) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches("[data-held][data-refused]")) {
    // She has been told what changed, so her next try may name the page as it now stands.
    for (const field of all("[type=hidden]", old)) field.remove();
    old.prepend(...all("[type=hidden]", fresh));
    delete old.dataset.refused;
  }
  if (old.matches("[data-held], [data-keep]")) return;
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const { value, checked } = fresh;
  morphChildren(old, fresh);
  if (old.matches("input:not([type=file]), select, textarea")) {
    if (old.value !== value) old.value = value;
    old.checked = checked;
  }
}

function morphChildren(old, fresh) {
  let at = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    let match = at;
    // Only elements are worth looking ahead for; text is as cheap to make anew.
    while (match && !alike(match, child)) match = child.nodeType === 1 ? match.nextSibling : null;
    if (!match) {
      old.insertBefore(child, at);
      continue;
    }
    while (at !== match) at = dropped(at); // moving the match instead would cost it the focus
    morph(match, child);
    at = match.nextSibling;
  }
  while (at) at = dropped(at);
}

function dropped(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function redraw(html) {
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  const focus = document.activeElement;
  const focusForm = focus.form && keyOf(focus.form);
  const held = new Map(all("[data-held], [data-keep]", main).map((node) => [keyOf(node), node]));
  for (const node of all("details", fresh)) {
    if (toggled.has(detailsKey(node))) node.open = toggled.get(detailsKey(node));
  }
  morphChildren(main, fresh);
  redraws += 1;
  // What moved to another part of the page was made anew: put the old one back.
  const keyed = held.size || !focus.isConnected ? all("[id], [data-key]", main) : [];
  for (const node of keyed) {
    const before = held.get(keyOf(node));
    if (before && !before.isConnected) node.replaceWith(before);
  }
  if (focus !== document.activeElement) {
    const form = focusForm && keyed.find((node) => keyOf(node) === focusForm);
    const again = focus.isConnected ? focus : byId(focus.id) || (form && form.querySelector("button"));
    if (again) again.focus({ preventScroll: true });
  }
  settle();
}

// Nothing may move under a finger that is on its way to a tap.
let pressedAt = 0;
let clickAt = null;
let waiting = null;
function show(html) {
  const idle = waiting === null;
  waiting = html;
  if (idle) showWhenFree();
}
function showWhenFree() {
  if (Date.now() - pressedAt < 1000) return setTimeout(showWhenFree, 50);
  const html = waiting;
  waiting = null;
  redraw(html);
}
addEventListener("pointerdown", () => (pressedAt = Date.now()));
addEventListener("pointercancel", () => (pressedAt = 0));
addEventListener("click", (click) => {
  pressedAt = 0;
  clickAt = click.detail ? [click.clientX, click.clientY] : null;
});

// ---- Staying live

const SILENT_MS = 10000;
const browser = remembered("browser") || remembered("browser", randomId());
let stream, streamTimer, nudgeTimer, failures = 0;

function hangUp(againMs) {
  if (stream) stream.close();
  clearTimeout(streamTimer);
  if (againMs) streamTimer = setTimeout(listen, againMs);
}

function listen() {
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

function lose(surely) {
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

// ---- Forms

const DOUBLE_TAP_MS = 400;
const NO_ANSWER = "The hub did not answer. If the page does not show it, try again.";
const resting = new Set();
let unanswered = {}; // a form sent again after a failure keeps its mark, so it cannot count twice
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const mainOf = (html) => new DOMParser().parseFromString(html, "text/html").getElementById("main");

async function send(form, button) {
  const data = new FormData(form);
  if (button && button.name) data.append(button.name, button.value);
  data.delete("request");
  const action = (button && button.getAttribute("formaction")) || form.getAttribute("action") || location.href;
  const content = action + new URLSearchParams(data);
  if (unanswered.content !== content) unanswered = { content, mark: randomId() };
  data.set("request", unanswered.mark);
  const upload = form.getAttribute("enctype") === "multipart/form-data";
  const patience = new AbortController();
  setTimeout(() => patience.abort(), upload ? 300000 : SILENT_MS);
  const answer = await fetch(action, {
    method: "POST",
    body: upload ? data : new URLSearchParams(data),
    headers: { "X-Bunco-Script": "1" },
    signal: patience.signal,
  });
  const text = await answer.text();
  const kind = answer.headers.get("content-type") || "";
  unanswered = {};
  if (kind.includes("json")) return follow(JSON.parse(text), form);
  if (!kind.includes("html")) return say(text, true);

  delete form.dataset.held;
  const fresh = mainOf(text);
  if (!("live" in fresh.dataset)) {
    delete main.dataset.live;
    hangUp();
  }
  redraw(fresh.innerHTML);
  const fault = main.querySelector("[aria-invalid]") || main.querySelector(".error");
  if (!fault) return scrollTo(0, 0);
  for (const node of all("details", main)) if (node.contains(fault)) toggled.set(detailsKey(node), (node.open = true));
  fault.focus();
  fault.scrollIntoView({ block: "center" });
}

async function follow({ to, notice, refused }, form) {
  if (refused) {
    say(refused, true);
    form.dataset.refused = "";
  } else {
    const next = new URL(to, location.href);
    if (next.pathname + next.search !== location.pathname + location.search) return location.assign(next);
    document.cookie = "bunco_notice=; max-age=0; path=/";
    say(notice);
    // What she sent is spent, but anything typed since then is the start of the next entry.
    if (!("typedSince" in form.dataset)) delete form.dataset.held;
  }
  clearTimeout(nudgeTimer);
  if ("live" in main.dataset) {
    nudgeTimer = setTimeout(listen, 300); // in case the stream has nothing to say, or is dead
  } else if (!refused) {
    const fresh = mainOf(await (await fetch(location.href)).text());
    Object.assign(main.dataset, fresh.dataset);
    redraw(fresh.innerHTML);
    listen();
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.getAttribute("method") !== "post" || "plain" in form.dataset) return;
  event.preventDefault();
  const button = event.submitter;
  if (button && button.hasAttribute("aria-disabled") && !("typedSince" in form.dataset)) return;
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  delete form.dataset.typedSince;
  const sent = { buttons: all("button", form) };
  const tapped = { buttons: [button], at: clickAt };
  const before = redraws;
  rest(tapped, pause(DOUBLE_TAP_MS));
  rest(sent, (async () => {
    await send(form, button).catch(() => say(NO_ANSWER, true));
    for (let waits = 0; redraws === before && waits < 20; waits++) await pause(25);
  })());
});

// Buttons rest until the page shows what came of a tap, and for as long as a double tap takes.
async function rest(spot, until) {
  resting.add(spot);
  settle();
  await until;
  resting.delete(spot);
  settle();
}

document.addEventListener("input", ({ target }) => {
  if ("filter" in target.dataset) return settle();
  if (target.form) Object.assign(target.form.dataset, { held: "", typedSince: "" });
});
document.addEventListener("change", ({ target }) => {
  if ("submit" in target.dataset) target.form.requestSubmit();
});

// ---- Small comforts

const plain = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase().trim();
const newest = {};
let speaker, cheering;

// Puts back what the script adds to the hub's drawing.
function settle() {
  for (const button of all("[aria-disabled]", main)) button.removeAttribute("aria-disabled");
  for (const { buttons, at } of resting) {
    const under = at && document.elementFromPoint(...at); // a new button may have taken its place
    for (const button of [...buttons, under && under.closest("form button")]) {
      if (button) button.setAttribute("aria-disabled", "true");
    }
  }
  for (const box of all("[data-filter]")) {
    const items = all(`#${box.dataset.filter} > *`);
    for (const item of items) item.hidden = !plain(item.dataset.name || item.textContent).includes(plain(box.value));
    for (const note of all(`[data-none="${box.dataset.filter}"]`)) note.hidden = items.some((item) => !item.hidden);
  }
  for (const button of all("[data-sound]")) button.setAttribute("aria-pressed", Boolean(speaker));
  celebrate();
}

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

// The clipboard API needs HTTPS, which a hub in a living room does not have.
function copy(node) {
  if (node.select) node.select();
  else getSelection().selectAllChildren(node);
  say(document.execCommand("copy") ? "Copied. Now paste it." : "It is selected: now choose Copy.");
}

document.addEventListener("click", ({ target }) => {
  const summary = target.closest("summary");
  if (summary) toggled.set(detailsKey(summary.parentNode), !summary.parentNode.open);
  const { dataset } = target.closest("button") || { dataset: {} };
  if ("print" in dataset) print();
  if ("copy" in dataset) copy(byId(dataset.copy));
  if ("sound" in dataset) {
    if (speaker) speaker.close();
    speaker = speaker ? null : new AudioContext();
    if (speaker) ding();
    settle();
  }
});

// The hub has no clock that it can trust, so a form may ask for the browser's date.
document.addEventListener("formdata", ({ target, formData }) => {
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  for (const field of all("[data-today]", target)) formData.set(field.name, today);
}, true);

for (const place of all(".menu [aria-current]")) place.parentNode.scrollLeft = place.offsetLeft - 100;
say(byId("notice").textContent);
settle();
listen();
