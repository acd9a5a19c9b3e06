// Lets a browser translate the page. A translator puts nodes of its own in the place of the texts
// that Preact goes on changing, so Preact gets its own back for as long as it draws.
import { options } from "preact";

/** @type {Map<Node, Node[]>} each element that was translated, with the children that we gave it */
const originals = new Map();
const foreign = new MutationObserver(remember);
foreign.observe(document.body, { subtree: true, childList: true });
let isDrawing = false;

/** @param {MutationRecord[]} changes made by others, which are undone in thought */
function remember(changes) {
  for (const { target, removedNodes } of changes) {
    if (originals.has(target) || ![...removedNodes].some((node) => node instanceof Text)) continue;
    const nodes = /** @type {(Node | null)[]} */ ([...target.childNodes]);
    for (const change of changes.filter((each) => each.target === target).reverse()) {
      const at = nodes.indexOf(change.previousSibling) + 1;
      nodes.splice(at, change.addedNodes.length, ...change.removedNodes);
    }
    originals.set(target, /** @type {Node[]} */ (nodes));
  }
}

/**
 * Gives a parent these children. A node that stays is not moved, and so keeps the focus.
 * @param {Node} parent
 * @param {Node[]} nodes
 */
function arrange(parent, nodes) {
  for (const node of [...parent.childNodes]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/**
 * @param {Iterable<Node>} nodes
 * @returns {unknown[]}
 */
const contents = (nodes) => [...nodes].flatMap((node) => [node, node.nodeValue]);

/** @param {() => void} draw afterwards, whatever it has not changed gets its translation back */
export function untranslated(draw) {
  if (isDrawing) return draw();
  remember(foreign.takeRecords());
  const translations = [...originals].map(([parent, own]) => {
    const translation = /** @type {Node[]} */ ([...parent.childNodes]);
    arrange(parent, own);
    // A translation that has taken one of our elements into itself is in pieces now.
    const isWhole = own.every((node) => node instanceof Text || translation.includes(node));
    return { parent, translation, before: isWhole ? contents(own) : [null] };
  });
  isDrawing = true;
  try {
    draw();
  } finally {
    isDrawing = false;
    for (const { parent, translation, before } of translations) {
      const now = contents(parent.childNodes);
      const isSame = now.length === before.length && now.every((it, at) => it === before[at]);
      if (isSame && parent.isConnected) arrange(parent, translation);
      else originals.delete(parent);
    }
    foreign.takeRecords();
  }
}
options.debounceRendering = (draw) => queueMicrotask(() => untranslated(draw));
