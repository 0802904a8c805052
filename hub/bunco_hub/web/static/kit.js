// Every page loads this, and works without it. Here are the small comforts: search, print and copy.
import "./forms.js";
import { listen } from "./live.js";
import { all, byId, say } from "./page.js";
import { whenDrawn } from "./redraw.js";

const plain = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase().trim();

function filter() {
  for (const box of all("[data-filter]")) {
    const items = all(`#${box.dataset.filter} > *`);
    for (const item of items) item.hidden = !plain(item.dataset.name || item.textContent).includes(plain(box.value));
    for (const note of all(`[data-none="${box.dataset.filter}"]`)) note.hidden = items.some((item) => !item.hidden);
  }
}

// The clipboard API needs HTTPS, which a hub in a living room does not have.
function copy(node) {
  if (node.select) node.select();
  else getSelection().selectAllChildren(node);
  say(document.execCommand("copy") ? "Copied. Now paste it." : "It is selected: now choose Copy.");
}

// The open menu covers the page, so it goes when she turns to anything else.
function closeMenu(target) {
  for (const more of all(".menu details")) if (!more.contains(target)) more.open = false;
}

document.addEventListener("click", ({ target }) => {
  const { dataset } = target.closest("button") || { dataset: {} };
  if ("print" in dataset) print();
  if ("copy" in dataset) copy(byId(dataset.copy));
  closeMenu(target);
});
document.addEventListener("focusin", ({ target }) => closeMenu(target));
document.addEventListener("keydown", ({ key, target }) => {
  const more = key === "Escape" && target.closest(".menu details");
  if (more) Object.assign(more, { open: false }).firstElementChild.focus();
});
document.addEventListener("input", ({ target }) => "filter" in target.dataset && filter());

say(byId("notice").textContent);
whenDrawn(filter);
whenDrawn(() => document.body.classList.toggle("with-undo", Boolean(byId("undo-offer"))));
listen();
