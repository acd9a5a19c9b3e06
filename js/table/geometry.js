// Sums about the board and what lies on it, in scene units.
/** @import { Rect, Point, Size, Target } from "../contract.js" */

// Scenes are laid out for at least one of these sizes and at most the last; beyond, they are zoomed.
const LEAST_UPRIGHT = [360, 588];
const LEAST_SIDEWAYS = [640, 312];
const MOST = [1600, 1000];

/** @type {(width: number, height: number) => { size: Size, zoom: number }} from CSS pixels */
export function fitScene(width, height) {
  /** @param {number[]} size */
  const fit = (size) => Math.min(width / size[0], height / size[1]);
  const zoom = Math.min(Math.max(1, fit(MOST)), Math.max(fit(LEAST_UPRIGHT), fit(LEAST_SIDEWAYS)));
  return { size: [Math.round(width / zoom), Math.round(height / zoom)], zoom };
}

/** @type {(box: Rect) => Point} */
export const centreOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/** @type {(box: Rect, point: Point, slack?: number) => boolean} */
export const contains = ([left, top, width, height], [x, y], slack = 0) =>
  x > left - slack && x < left + width + slack && y > top - slack && y < top + height + slack;

/** @type {(targets: Target[], cost: (centre: Point) => number) => Target | undefined} */
function cheapest(targets, cost) {
  const costs = targets.map((target) => cost(centreOf(target.box)));
  const least = Math.min(...costs);
  return least < Infinity ? targets[costs.indexOf(least)] : undefined;
}

/** @type {(targets: Target[], point: Point) => Target | undefined} */
export const nearest = (targets, [x, y]) => cheapest(targets, ([a, b]) => Math.hypot(a - x, b - y));

/** @type {(targets: Target[], from: Point, direction: Point) => Target | undefined} */
export function neighbour(targets, [x, y], [right, down]) {
  return cheapest(targets, ([itemX, itemY]) => {
    const ahead = (itemX - x) * right + (itemY - y) * down;
    const aside = Math.abs((itemX - x) * down - (itemY - y) * right);
    // What lies in line comes first, so that a gap in a row is stepped over.
    return ahead > 1 ? ahead + (aside > 1 ? 2 * aside : -0.6 * ahead) : Infinity;
  });
}
