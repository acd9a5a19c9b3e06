// The marks on what can be tapped, as further items of the scene.
import { scaled } from "./motions.js";

/** @import { Item, Part } from "../types.js" */

export const POINTER = "shell/hand";

/**
 * @param {Item[]} items
 * @param {{ offered: boolean, stressed: string[] }} marking `stressed` holds actions
 * @param {number} floor the bottom of the board
 * @returns {Item[]} the items, each over its mark
 */
export function withMarks(items, { offered, stressed }, floor) {
  if (!offered) return items;
  const tappable = items.filter((item) => item.action || item.refusal);
  const chosen = tappable.filter((item) => stressed.includes(item.action ?? ""));
  const marked = chosen.length ? chosen : tappable;
  const strong = chosen.length > 0 || tappable.length === 1;
  const scene = items.flatMap((item) =>
    marked.includes(item) ? [ring(item, strong), item] : item,
  );
  const single = strong && new Set(marked.map((item) => item.action)).size === 1;
  return single ? [...scene, pointer(marked[0], floor)] : scene;
}

/** @type {(item: Item, strong: boolean) => Item} */
function ring({ id, box, round }, strong) {
  const unit = Math.min(box[2], box[3]);
  const reach =
    Math.min(round ? Math.max(0.1 * unit, 4.5) : Math.max(0.018 * unit, 1), 8) + (strong ? 2.5 : 0);
  /** @type {Part} */
  const glow = round ? { shape: "ellipse" } : { shape: "rect", radius: Math.min(0.24, 26 / unit) };
  const edge = {
    stroke: strong ? "#c2380f" : "#e2661a",
    width: (strong || round ? 2.4 : 0) / unit,
  };
  return {
    id: `mark:${id}`,
    box: scaled(box, 1 + (2 * reach) / box[2], 1 + (2 * reach) / box[3]),
    parts: [{ ...glow, ...edge, fill: "#fffbe6" }],
  };
}

/** @type {(item: Item, floor: number) => Item} */
function pointer({ box: [x, y, width, height] }, floor) {
  const size = Math.min(Math.max(0.45 * Math.min(width, height), 32), 64);
  const top = Math.min(y + 0.72 * height, floor - size);
  return {
    id: "mark:pointer",
    box: [x + 0.74 * width - 0.4 * size, top, size, size],
    parts: [{ picture: POINTER }],
  };
}
