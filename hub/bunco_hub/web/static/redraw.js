// Redrawing. The page is changed in place, and a form that someone has begun is "held": it is left
// exactly as it is, hidden fields too, so the hub learns what she saw when she began.
import { all, byId, main } from "./page.js";

const keyOf = (node) => (node.nodeType === 1 && (node.getAttribute("id") || node.dataset.key)) || "";
const detailsKey = (node) => keyOf(node) || node.firstElementChild.textContent;
const alike = (a, b) => a.nodeName === b.nodeName && keyOf(a) === keyOf(b);
const toggled = new Map();
const touchUps = [];
export let redraws = 0;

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

// Runs now and after each redraw, to put back what a script adds to the hub's drawing.
export function whenDrawn(touchUp) {
  touchUps.push(touchUp);
  touchUp();
}

export function unfold(details) {
  toggled.set(detailsKey(details), (details.open = true));
}

export function redraw(html) {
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
  for (const touchUp of touchUps) touchUp();
}

// Nothing may move under a finger that is on its way to a tap.
let pressedAt = 0;
let waiting = null;
export function show(html) {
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
addEventListener("click", ({ target }) => {
  pressedAt = 0;
  const summary = target.closest("summary");
  if (summary) toggled.set(detailsKey(summary.parentNode), !summary.parentNode.open);
});
