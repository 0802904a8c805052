// What every script needs of the page.

export const main = document.getElementById("main");
export const byId = (id) => document.getElementById(id);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

let noticeTimer;
export function say(text, bad) {
  Object.assign(byId("notice"), { textContent: text, className: bad ? "bad" : "" });
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(say, 4000 + 60 * text.length, "");
}
