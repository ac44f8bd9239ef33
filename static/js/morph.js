// Makes an element's content match new HTML, keeping every node that can stay. So focus, scroll,
// open details and half-typed text survive. What scripts set is theirs: `data-ui-*`, and `KEPT`.

const KEPT = new Set(["open", "style", "tabindex"]);
const DORMANT = "[data-enlarges]:not([data-ui-large]) [data-when-large]";

// New HTML is read into a document that loads nothing, since most of it is only compared and dropped.
const inert = document.implementation.createHTMLDocument();
const putOff = new Map();

export function morph(element, html) {
  for (const part of putOff.keys()) if (element.contains(part)) putOff.delete(part);
  if (isDormant(element)) {
    putOff.set(element, html);
    return;
  }
  const fresh = inert.importNode(element, false);
  fresh.innerHTML = html;
  const focused = document.activeElement;
  morphChildren(element, fresh);
  if (focused !== document.activeElement && focused?.isConnected) {
    focused.focus({ preventScroll: true });
  }
}

export function isDormant(element) {
  return element.closest(DORMANT) !== null;
}

/** Brings up to date what a board shows only while it is enlarged. */
export function catchUp() {
  for (const [element, html] of Array.from(putOff)) morph(element, html);
}

function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return null;
  return node.id || node.getAttribute("data-key") || node.getAttribute("data-fly") || null;
}

function morphChildren(parent, fresh) {
  const keyed = keepWanted(parent, fresh);
  let next = parent.firstChild;
  for (let node = fresh.firstChild, following; node; node = following) {
    following = node.nextSibling;
    const key = keyOf(node);
    const old = key ? keyed?.get(key) : next && !keyOf(next) ? next : null;
    keyed?.delete(key);
    if (old?.nodeName !== node.nodeName) {
      parent.insertBefore(node, next);
      continue;
    }
    if (old === next) next = next.nextSibling;
    else parent.insertBefore(old, next);
    morphNode(old, node);
  }
  while (next) {
    const stale = next;
    next = next.nextSibling;
    stale.remove();
  }
}

/** Removes the children whose keys are gone, and returns the others by key, if any have one. */
function keepWanted(parent, fresh) {
  let keyed, wanted;
  for (let node = parent.firstElementChild, following; node; node = following) {
    following = node.nextElementSibling;
    const key = keyOf(node);
    if (!key) continue;
    wanted ??= new Set(Array.from(fresh.children, keyOf));
    if (wanted.has(key)) (keyed ??= new Map()).set(key, node);
    else node.remove();
  }
  return keyed;
}

function morphNode(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    const kept = KEPT.has(name) || name.startsWith("data-ui-");
    if (!kept && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (!old.hasAttribute("data-ui-keep")) morphChildren(old, fresh);
}
