// The tablet's buzzer, and holding a button as on a wired table.
import "./cues.js";
import { byId } from "./page.js";
import { whenDrawn } from "./redraw.js";
import { play } from "./sound.js";

const HOLD_MS = 1500;
let played, holdTimer, held = false;

whenDrawn(() => {
  if (!byId("middle")) return;
  const { tunes, volume } = byId("middle").dataset;
  const latest = JSON.parse(tunes);
  for (const { id, notes } of latest) if (played && !played.has(id)) play(notes, volume);
  played = new Set(latest.map(({ id }) => id));
});

document.addEventListener("click", (click) => {
  if (held && click.isTrusted) click.preventDefault(); // letting go of a hold is not also a tap
  if (click.target.closest("#more .card") && byId("more").open) {
    setTimeout(() => byId("more").firstElementChild.click());
  }
}, true);

function down({ target }) {
  const holdable = target.closest("[data-hold]");
  clearTimeout(holdTimer);
  held = false;
  if (!holdable) return;
  holdTimer = setTimeout(() => {
    held = true;
    byId(holdable.dataset.hold).querySelector("button").click();
  }, HOLD_MS);
}

const [downs, ups] = window.PointerEvent
  ? ["pointerdown", ["pointerup", "pointercancel"]]
  : ["touchstart", ["touchend", "touchcancel"]];
addEventListener(downs, down);
for (const up of ups) addEventListener(up, () => clearTimeout(holdTimer));
addEventListener("keydown", () => (held = false));
addEventListener("contextmenu", (menu) => menu.preventDefault());
