() => {
  const faults = new Set();
  const shown = (node) => node.checkVisibility() && !node.closest(".unseen, .skip, :disabled");
  const about = (node) => `<${node.localName}> ${(node.textContent.trim() || node.name || "").slice(0, 30)}`;
  const colour = (text) => text.match(/[\d.]+/g).map(Number);
  const light = (rgb) => rgb.slice(0, 3).map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
    .reduce((sum, part, i) => sum + part * [0.2126, 0.7152, 0.0722][i], 0);
  const behind = (node) => {
    const own = colour(getComputedStyle(node).backgroundColor);
    return own[3] === undefined ? own : node.parentElement ? behind(node.parentElement) : [255, 255, 255];
  };

  for (const node of document.querySelectorAll("a, button, summary, select, textarea, input")) {
    if (!shown(node)) continue;
    if (!(node.ariaLabel || node.labels?.length || node.textContent.trim() || node.querySelector("[aria-label]")))
      faults.add(`no name: ${about(node)}`);
    if (getComputedStyle(node).display === "inline") continue; // a link in a sentence
    const { width, height } = (node.closest("label") || node).getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.add(`under 44 px: ${about(node)}`);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !shown(node)) continue;
    const pair = [light(colour(getComputedStyle(node).color)), light(behind(node))];
    const contrast = (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
    if (contrast < 4.5) faults.add(`contrast ${contrast.toFixed(1)}: ${about(node)}`);
  }

  const ids = [...document.querySelectorAll("[id]")].map((node) => node.getAttribute("id"));
  for (const id of ids.filter((id, i) => ids.indexOf(id) !== i)) faults.add(`repeated id: ${id}`);
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.add("scrolls sideways");
  return [...faults];
}
