// Rectangles of a canvas, in whole device pixels.
/** @typedef {[left: number, top: number, right: number, bottom: number]} Area */

/**
 * @param {Area} a
 * @param {Area} b
 * @returns {boolean}
 */
export const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/**
 * Gives the smallest area that covers two others.
 * @param {Area} a
 * @param {Area} b
 * @returns {Area}
 */
function around(a, b) {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

/**
 * Gives areas that cover these, and of which no two overlap.
 * @param {Area[]} areas
 * @returns {Area[]}
 */
export function apart(areas) {
  /** @type {Area[]} */
  const joined = [];
  const waiting = [...areas];
  for (let area = waiting.pop(); area; area = waiting.pop()) {
    const met = joined.findIndex(overlap.bind(null, area));
    if (met < 0) joined.push(area);
    else waiting.push(around(area, joined.splice(met, 1)[0]));
  }
  return joined;
}
