// Sums about the board and what lies on it, in scene units.
/** @import { Rect, Point, Size, Target } from "../contract.js" */

// Scenes are laid out for at least one of these sizes and at most the last; beyond, they are zoomed.
const LEAST_UPRIGHT = [360, 588];
const LEAST_SIDEWAYS = [640, 312];
const MOST = [1600, 1000];

/**
 * Gives the size at which to lay a scene out on a board of so many CSS pixels, and its zoom.
 * @param {number} width
 * @param {number} height
 * @returns {{ size: Size, zoom: number }}
 */
export function fitScene(width, height) {
  /** @param {number[]} size */
  const fit = (size) => Math.min(width / size[0], height / size[1]);
  const zoom = Math.min(Math.max(1, fit(MOST)), Math.max(fit(LEAST_UPRIGHT), fit(LEAST_SIDEWAYS)));
  return { size: [Math.round(width / zoom), Math.round(height / zoom)], zoom };
}

/**
 * @param {Rect} box
 * @returns {Point}
 */
export const centreOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/**
 * @param {Rect} box
 * @param {Point} point
 * @param {number} [slack]
 * @returns {boolean}
 */
export const contains = ([left, top, width, height], [x, y], slack = 0) =>
  x > left - slack && x < left + width + slack && y > top - slack && y < top + height + slack;

/**
 * Gives the target whose centre costs least, unless all cost infinitely much.
 * @param {Target[]} targets
 * @param {(centre: Point) => number} cost
 * @returns {Target | undefined}
 */
function cheapest(targets, cost) {
  const costs = targets.map((target) => cost(centreOf(target.box)));
  const least = Math.min(...costs);
  return least < Infinity ? targets[costs.indexOf(least)] : undefined;
}

/**
 * @param {Target[]} targets
 * @param {Point} point
 * @returns {Target | undefined}
 */
export const nearest = (targets, [x, y]) => cheapest(targets, ([a, b]) => Math.hypot(a - x, b - y));

/**
 * Gives the target to which an arrow leads from a point.
 * @param {Target[]} targets
 * @param {Point} from
 * @param {Point} direction
 * @returns {Target | undefined}
 */
export function neighbour(targets, [x, y], [right, down]) {
  return cheapest(targets, ([itemX, itemY]) => {
    const ahead = (itemX - x) * right + (itemY - y) * down;
    const aside = Math.abs((itemX - x) * down - (itemY - y) * right);
    // What lies in line comes first, so that a gap in a row is stepped over.
    return ahead > 1 ? ahead + (aside > 1 ? 2 * aside : -0.6 * ahead) : Infinity;
  });
}
