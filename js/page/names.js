// Keeps people's names from a browser's translator: those in a <bdi>, and those in a sentence.
import { h, options } from "preact";

const TEXT_ONLY = ["option", "text", "textarea"];
/** @type {Set<string>} */
const names = new Set();
/** @type {RegExp | undefined} */
let anyName;

/** @param {string} name a person's, which is from now on put into a <bdi> in any text */
export function markName(name) {
  if (!name.trim() || names.has(name)) return name;
  const longestFirst = [...names.add(name)].sort((one, other) => other.length - one.length);
  const literals = longestFirst.map((each) => each.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  anyName = new RegExp(`(^|\\P{L})(${literals.join("|")})(?=s?(?!\\p{L}))`, "u"); // or "Mias"
  return name;
}

/**
 * Wraps each name in an element that no style selects, so that nothing moves.
 * @param {unknown} child
 * @returns {unknown}
 */
function marked(child) {
  if (Array.isArray(child)) return child.map(marked);
  if (typeof child !== "string" || !anyName?.test(child)) return child;
  const parts = child.split(anyName).map((it, at) => (at % 3 === 2 ? h("bdi", null, it) : it));
  return h("x-words", null, parts);
}

options.vnode = ({ type, props }) => {
  if (type === "bdi") Object.assign(props, { translate: false });
  else if (typeof type === "string" && type !== "x-words" && !TEXT_ONLY.includes(type))
    Object.assign(props, { children: marked(props.children) });
};
