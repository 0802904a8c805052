// Sends forms without reloading, and counts a double tap or a second try once.
import { SILENT_MS, hangUp, listen, lose, nudge } from "./live.js";
import { all, byId, main, randomId, say } from "./page.js";
import { redraw, redraws, unfold, whenDrawn } from "./redraw.js";

const DOUBLE_TAP_MS = 400;
const NO_ANSWER = "The hub did not answer. If the page does not show it, try again.";
const TOO_QUICK = "That tap came too quickly, and did not count. Check the score.";
const resting = new Set();
let clickAt = null;
let tooQuickAt = 0;
let clicked = null; // old browsers do not say which button sent a form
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
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), upload ? 300000 : SILENT_MS);
  const answer = await fetch(action, {
    method: "POST",
    body: upload ? data : new URLSearchParams(data),
    headers: { "X-Bunco-Script": "1" },
    signal: timeout.signal,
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
  for (const node of all("details", main)) if (node.contains(fault)) unfold(node);
  fault.focus();
  // The message, since under a long list of choices it is a screen away from the first of them.
  (byId(fault.getAttribute("aria-describedby")) || fault).scrollIntoView({ block: "center" });
}

// A tick or a choice that sends itself has no button to try again with, so it must not look saved.
function putBack(form) {
  if (!form.querySelector("[data-submit]")) return;
  form.reset();
  delete form.dataset.held;
}

async function follow({ to, notice, refused }, form) {
  if (refused) {
    say(refused, true);
    form.dataset.refused = "";
    putBack(form);
  } else {
    const next = new URL(to, location.href);
    if (next.pathname + next.search !== location.pathname + location.search) return location.assign(next);
    document.cookie = "bunco_notice=; max-age=0; path=/";
    if (notice || Date.now() - tooQuickAt > 3000) say(notice);
    if (next.hash === "#top") scrollTo(0, 0);
    // What she sent is spent, but anything typed since then is the start of the next entry.
    if (!("typedSince" in form.dataset)) delete form.dataset.held;
  }
  if ("live" in main.dataset) {
    nudge();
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
  const button = clicked && clicked.form === form && clicked.type === "submit" ? clicked : null;
  clicked = null;
  if (button && button.hasAttribute("aria-disabled") && !("typedSince" in form.dataset)) {
    if (!form.matches(".keypad, .tally-up *")) return; // elsewhere, a second tap can only be a double one
    tooQuickAt = Date.now();
    return say(TOO_QUICK, true);
  }
  delete form.dataset.typedSince;
  const sent = { buttons: all("button", form) };
  const tapped = { buttons: [button], at: clickAt };
  const before = redraws;
  rest(tapped, pause(DOUBLE_TAP_MS));
  rest(sent, (async () => {
    await send(form, button).catch(() => {
      say(NO_ANSWER, true);
      if ("live" in main.dataset) lose(true);
      putBack(form);
    });
    for (let waits = 0; redraws === before && waits < 20; waits++) await pause(25);
  })());
});

// Buttons rest until the page shows what came of a tap, and for as long as a double tap takes.
async function rest(spot, until) {
  resting.add(spot);
  markResting();
  await until;
  resting.delete(spot);
  markResting();
}

function markResting() {
  for (const button of all("[aria-disabled]", main)) button.removeAttribute("aria-disabled");
  for (const { buttons, at } of resting) {
    const under = at && document.elementFromPoint(...at); // a new button may have taken its place
    for (const button of [...buttons, under && under.closest("form button")]) {
      if (button) button.setAttribute("aria-disabled", "true");
    }
  }
}

whenDrawn(markResting);
addEventListener("click", (click) => {
  clickAt = click.detail ? [click.clientX, click.clientY] : null;
  clicked = click.target.closest("button"); // Enter in a field clicks the form's first button too
});
document.addEventListener("input", ({ target }) => {
  if (target.form) Object.assign(target.form.dataset, { held: "", typedSince: "" });
});
document.addEventListener("change", ({ target }) => {
  if (!("submit" in target.dataset)) return;
  clicked = null;
  if (target.form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }))) target.form.submit();
});
