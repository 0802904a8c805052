import { awake, hush, play, wake } from "./static/sound.js";

const $ = (selector) => document.querySelector(selector);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const MARKS = { ok: "good", warning: "could be better", FAILED: "needs mending", skipped: "not judged yet" };
const GONE = "bunco try has stopped. Start it again, and this page will carry on.";

const drawn = new Map();
let state = null;
let correcting = null;

function element(tag, content, className = "") {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...[content].flat());
  return made;
}

function say(selector, words) {
  if ($(selector).textContent !== words) $(selector).textContent = words;
  $(selector).hidden = !words;
}

// Only a change is redrawn, so that a click is not lost and a screen reader does not repeat itself.
function onChange(name, value, draw) {
  const text = JSON.stringify(value);
  if (drawn.get(name) !== text) draw(value);
  drawn.set(name, text);
}

function showSound() {
  $("#sound").textContent = awake() ? "Turn the sound off" : "Turn the sound on";
}

function title(thrown) {
  if (thrown.really) {
    const said = thrown.dice ? `read as ${thrown.dice.join(" ")}` : thrown.outcome;
    return `${thrown.really.join(" ") || "No throw"} (${said})`;
  }
  if (thrown.dice) return thrown.dice.join(" ");
  return thrown.reason ? `Again: ${thrown.reason}` : "Missed";
}

function drawThrows(throws) {
  const latest = throws.at(-1);
  const side = latest?.side ? `It came from the ${latest.side}.` : "Its side is not known.";
  $("#latest").dataset.outcome = latest?.outcome ?? "";
  $("#latest").replaceChildren(
    element("strong", latest ? title(latest) : "Throw!"),
    latest ? `${latest.advice} ${side}` : "Pick up all three dice, throw them, and wait for the beep.",
  );
  $("#view").dataset.side = latest?.side ?? "";
  $("#wrong").disabled = !latest?.has_clip;

  const count = latest?.number ?? 0;
  $("#count").textContent = count > state.wanted ? `${count} throws` : `${count} of ${state.wanted} throws`;
  Object.assign($("#progress"), { max: state.wanted, value: count });
  $("#throws").replaceChildren(...throws.map(row).reverse());
}

function row(thrown) {
  const cells = [String(thrown.number), title(thrown), thrown.side ? `from the ${thrown.side}` : ""];
  const line = element("li", cells.map((words) => element("span", words)), thrown.outcome);
  if (thrown.has_clip) {
    const button = element("button", "Wrong?");
    button.setAttribute("aria-label", `Wrong? Correct throw ${thrown.number}`);
    button.onclick = () => ask(thrown);
    line.append(button);
  }
  return line;
}

function drawVerdict(verdict) {
  $("#verdict").hidden = !verdict;
  if (!verdict) return;
  $("#verdict").className = verdict.grade;
  $("#verdict h2").textContent = verdict.headline;
  $("#verdict p").textContent = verdict.counts;
  $("#verdict ul").replaceChildren(...verdict.advice.map((words) => element("li", words)));
}

function drawAim(findings) {
  const item = ({ part, verdict, words }) =>
    element("li", [element("b", `${part}: ${MARKS[verdict]}`), words], verdict);
  $("#aim").replaceChildren(...findings.map(item));
}

function show(next) {
  const latest = next.throws.at(-1);
  const known = state?.id === next.id ? state.throws.at(-1) : undefined;
  if (state && latest && latest.number !== known?.number) play(latest.tune, 25);
  state = next;
  say("#trouble", state.trouble && `${state.trouble} Trying again…`);
  const unseen = "These were put down, or thrown under a hand. At a table, one press would count them.";
  say("#placed", state.placed ? `Now ${state.placed.join(" ")}. ${unseen}` : "");
  $("#ended").hidden = !state.ended;
  onChange("throws", state.throws, drawThrows);
  onChange("verdict", state.verdict, drawVerdict);
  onChange("aim", state.aim, drawAim);
}

// On a canvas, because an image is empty from when it is given a new source until that has loaded.
async function showPicture(response) {
  const picture = $("#picture");
  if (response.status === 200) {
    const frame = await createImageBitmap(await response.blob());
    Object.assign(picture, { width: frame.width, height: frame.height });
    picture.getContext("2d").drawImage(frame, 0, 0);
    frame.close();
  }
  picture.hidden = response.status !== 200;
}

async function follow() {
  for (;;) {
    try {
      const [news, picture] = await Promise.all([fetch("state"), fetch("picture")]);
      show(await news.json());
      await showPicture(picture);
      await pause(70);
    } catch {
      say("#trouble", GONE);
      $("#picture").hidden = true;
      await pause(1000);
    }
  }
}

async function post(path, body = {}) {
  const options = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => Promise.reject(new Error(GONE)));
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

function ask(thrown) {
  correcting = thrown.number;
  $("#question").textContent = thrown.number ? `What did throw ${thrown.number} really show?` : "What did the missed throw show?";
  document.getElementsByName("die").forEach((input, n) => (input.value = thrown.dice?.[n] ?? ""));
  $("#no-throw").hidden = !thrown.dice;
  say("#refused", "");
  $("#correction").showModal();
}

async function save(dice) {
  try {
    const { clip, labels } = await post(`wrong/${correcting}`, { dice });
    say("#saved", `Saved ${clip}, and ${labels} beside it.`);
    $("#correction").close();
  } catch (error) {
    say("#refused", error.message);
  }
}

$("#sound").onclick = () => (awake() ? hush() : wake()).then(showSound);
$("#again").onclick = () => post("again").then(() => say("#saved", ""), (error) => say("#saved", error.message));
$("#wrong").onclick = () => ask(state.throws.at(-1));
$("#missed").onclick = () => post("missed").then(ask, (error) => say("#saved", error.message));
$("#no-throw").onclick = () => save(null);
$("#cancel").onclick = () => $("#correction").close();
$("form").onsubmit = (event) => {
  event.preventDefault();
  save([...document.getElementsByName("die")].map((input) => input.valueAsNumber));
};
showSound();
wake().then(showSound); // some browsers need no tap
follow();
