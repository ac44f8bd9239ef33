// Writes a sprite's small symbols out in full. A browser builds a shadow tree for every `<use>`, which
// slows a jump across a crowded table. The server still sends the short form.

const USE = /<svg class="(symbol|mark)" aria-hidden="true"><use href="#([\w-]+)"(?:\/>|><\/use>)<\/svg>/g;
const written = new Map();

export function writtenOut(html) {
  return html.replace(USE, (use, name, id) => {
    if (!written.has(use)) written.set(use, inFull(document.getElementById(id), name) ?? use);
    return written.get(use);
  });
}

/** Does the same to what is on the page, so that a later morph finds it equal. */
export function writeOut(root) {
  for (const symbol of root.querySelectorAll(".region svg:is(.symbol, .mark):not([data-when-large] *)")) {
    const html = writtenOut(symbol.outerHTML);
    if (html !== symbol.outerHTML) symbol.outerHTML = html;
  }
}

/** A symbol is left alone if a copy could be styled differently, or would repeat an id. */
function inFull(symbol, name) {
  if (symbol?.getAttributeNames().join() !== "id,viewBox" || symbol.querySelector("[id], [class]")) return null;
  const shapes = symbol.innerHTML.replace(/>\s+</g, "><").trim();
  return `<svg class="${name}" aria-hidden="true" viewBox="${symbol.getAttribute("viewBox")}">${shapes}</svg>`;
}
