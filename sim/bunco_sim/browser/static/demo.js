// The demo's page. It asks for the scene ten times a second, and draws the signs dot by dot.
import { awake, hush, play, wake } from "./sound.js";

const LOOK_MS = 100;
const VOLUME = 10;
const byId = (id) => document.getElementById(id);
const kits = new Map();
let scene = { tables: [], page: 0 };
let wantedPage = 0;
let pins = Promise.resolve();

const post = (path) => fetch(`/demo/${path}`, { method: "POST" }).catch(() => {});
// In a queue, so that a release never overtakes its press.
const drive = (table, edge, pin) => (pins = pins.then(() => post(`table/${table}/${edge}/${pin}`)));

function wire(button, tableOf, pin) {
  let held = null;
  const press = () => {
    if (held === null && (held = tableOf() ?? null) !== null) drive(held, "press", pin);
  };
  const release = () => {
    if (held !== null) drive(held, "release", pin);
    held = null;
  };
  button.addEventListener("pointerdown", press);
  button.addEventListener("keydown", ({ key }) => [" ", "Enter"].includes(key) && press());
  for (const name of ["pointerup", "pointerleave", "pointercancel", "keyup", "blur"]) button.addEventListener(name, release);
}

function kitOf(number) {
  if (!kits.has(number)) {
    const kit = byId("table").content.firstElementChild.cloneNode(true);
    for (const button of kit.querySelectorAll("[data-pin]")) wire(button, () => number, button.dataset.pin);
    for (const button of kit.querySelectorAll("[data-act]")) button.dataset.post = `table/${number}/${button.dataset.act}`;
    kits.set(number, kit);
  }
  return kits.get(number);
}

function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function drawSign(canvas, hex, words) {
  if (canvas.shown === hex) return;
  canvas.shown = hex;
  canvas.setAttribute("aria-label", `Sign: ${words || "dark"}`);
  const pen = canvas.getContext("2d");
  const pitch = canvas.width / 32;
  pen.clearRect(0, 0, canvas.width, canvas.height);
  for (const [lit, colour, radius] of [[1, "#ff2d1a66", 0.72], [0, "#0d0508", 0.56], [0, "#260f12", 0.34], [1, "#ff6a4d", 0.46]]) {
    pen.beginPath();
    for (let x = 0; x < 32; x++) {
      const column = parseInt(hex.substr(2 * x, 2), 16) || 0;
      for (let y = 0; y < 8; y++) {
        if (((column >> y) & 1) !== lit) continue;
        pen.moveTo((x + 0.5 + radius) * pitch, (y + 0.5) * pitch);
        pen.arc((x + 0.5) * pitch, (y + 0.5) * pitch, radius * pitch, 0, 2 * Math.PI);
      }
    }
    pen.fillStyle = colour;
    pen.fill();
  }
}

async function drawTray(tray, table) {
  const [canvas, dice] = tray.children;
  canvas.hidden = table.frame === null;
  dice.hidden = !canvas.hidden;
  if (canvas.hidden) {
    dice.replaceChildren(...table.lying.map((face) => Object.assign(document.createElement("span"), { className: `die d${face}` })));
  } else if (canvas.shown !== table.frame) {
    const answer = await fetch(`/demo/table/${table.number}/frame`);
    const frame = await createImageBitmap(await answer.blob());
    canvas.getContext("2d").drawImage(frame, 0, 0, canvas.width, canvas.height);
    frame.close();
    canvas.shown = table.frame;
  }
}

function drawTable(table) {
  const kit = kitOf(table.number);
  kit.classList.toggle("head", table.number === scene.head);
  kit.classList.toggle("off", !table.on);
  say(kit.querySelector("h2"), table.name);
  kit.querySelector(".as-tablet").href = `/demo/tablet/${table.number}`;
  say(kit.querySelector(".deed"), table.deed);
  kit.querySelector(".deed").hidden = !table.deed;
  say(kit.querySelector(".plug"), table.on ? "Pull the plug" : "Plug in");
  kit.querySelectorAll(".place").forEach((place, chair) => {
    const [lamp, name, sign] = place.children;
    lamp.classList.toggle("lit", table.on && table.lamps.includes("ABCD"[chair]));
    say(name, table.names[chair] ?? "Ghost");
    name.classList.toggle("ghost", !table.names[chair]);
    drawSign(sign, table.on ? table.signs[chair] : "", table.on ? table.words[chair] : "");
  });
  for (const tune of table.tunes) play(tune, VOLUME, kit);
  return drawTray(kit.querySelector(".tray"), table);
}

async function draw() {
  say(byId("news"), scene.news);
  for (const button of document.querySelectorAll("[data-speed]")) {
    button.setAttribute("aria-pressed", Number(button.dataset.speed) === scene.speed);
  }
  byId("careless").setAttribute("aria-pressed", scene.careless);
  byId("careless").dataset.post = `players/${scene.careless ? "careful" : "careless"}`;
  byId("again").hidden = !scene.over;
  byId("bell").hidden = byId("everyone").hidden = scene.over;
  byId("bell").disabled = scene.head === null;
  byId("bell").classList.toggle("due", scene.ring);
  byId("pager").hidden = scene.pages < 2;
  const wanted = scene.tables.map((table) => kitOf(table.number));
  const shown = byId("tables").children;
  if (wanted.length !== shown.length || wanted.some((kit, index) => kit !== shown[index])) {
    byId("tables").replaceChildren(...wanted);
  }
  await Promise.all(scene.tables.map(drawTable));
}

async function look() {
  const began = performance.now();
  let wait = LOOK_MS;
  try {
    if (!document.hidden) {
      scene = await (await fetch(`/demo/scene?page=${wantedPage}`)).json();
      await draw();
    }
  } catch {
    say(byId("news"), "The demo has stopped. Run bunco demo to start it again.");
    wait = 2000;
  }
  setTimeout(look, began + wait - performance.now());
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.post) post(button.dataset.post);
  if (button?.dataset.turn) wantedPage = Math.max(0, scene.page + Number(button.dataset.turn));
});
byId("everyone").addEventListener("click", () => post("throw-everywhere"));
byId("sound").addEventListener("click", ({ target }) => {
  (awake() ? hush() : wake()).then(() => target.setAttribute("aria-pressed", awake()));
});
wire(byId("bell"), () => scene.head, "bell");

const screen = document.querySelector(".screen");
new ResizeObserver(() => screen.style.setProperty("--fit", screen.clientWidth / 1280)).observe(screen);
look();
