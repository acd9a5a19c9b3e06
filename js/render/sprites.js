// Each look is painted once, at the screen's density, so that a frame is only copying.
import { newCanvas } from "./canvas.js";
import { CanvasCache } from "./canvas-cache.js";
import { paint } from "./paint.js";

/** @import { Part, Point } from "../contract.js" */
/** @import { Matrix } from "./poses.js" */
/**
 * @typedef {object} Sprite
 * @property {HTMLCanvasElement} canvas
 * @property {Point} origin where the item's own box begins: shadows and parts may stick out
 * @property {string} key
 */

const PIXEL_BUDGET = 10_000_000;

/** @param {Part} part whether it is sure to be painted within its item's box */
function staysInside({ box = [0, 0, 1, 1], angle, shadow, stroke, points, shape, picture }) {
  const [x, y, width, height] = box;
  const isPlain = (picture || shape) && !(angle || shadow || stroke || points);
  return isPlain && x >= 0 && y >= 0 && x + width <= 1 && y + height <= 1;
}

export class Sprites {
  /** @type {CanvasCache<Sprite>} */
  #cache = new CanvasCache(PIXEL_BUDGET);
  /** @type {WeakMap<Part[], { size: string, sprite: Sprite }>} most parts are drawn many times */
  #latest = new WeakMap();

  /**
   * @param {number} density device pixels to a scene unit
   * @param {string[]} names by seat
   */
  constructor(density, names) {
    this.density = density;
    this.names = names;
  }

  /**
   * Gives the sprite of some parts, at a size in scene units.
   * @param {Part[]} parts
   * @param {number} width
   * @param {number} height
   * @returns {Sprite}
   */
  of(parts, width, height) {
    const [across, down] = [width, height].map((side) => Math.round(side * this.density) || 1);
    const size = `${across} ${down}`;
    const latest = this.#latest.get(parts);
    if (latest?.size === size) return latest.sprite;
    const key = size + JSON.stringify(parts);
    const sprite = this.#cache.get(key, () => ({ key, ...this.#paint(parts, across, down) }));
    this.#latest.set(parts, { size, sprite });
    return sprite;
  }

  /**
   * Turning takes ten times as long as copying, so what is held still is turned once.
   * @param {Sprite} sprite
   * @param {Matrix} matrix
   * @returns {Sprite}
   */
  turned(sprite, [a, b, c, d]) {
    const key = `${[a, b, c, d].map((factor) => Math.round(1000 * factor))} ${sprite.key}`;
    return this.#cache.get(key, () => {
      const [left, top, right, bottom] = areaOf(sprite, [a, b, c, d, 0, 0]);
      const canvas = newCanvas({ width: right - left, height: bottom - top });
      const context = canvas.getContext("2d");
      if (context) press(context, sprite, [a, b, c, d, -left, -top]);
      return { key, canvas, origin: [-left, -top] };
    });
  }

  release() {
    this.#cache.release();
    this.#latest = new WeakMap();
  }

  /**
   * @param {Part[]} parts
   * @param {number} width
   * @param {number} height
   * @returns {Omit<Sprite, "key">}
   */
  #paint(parts, width, height) {
    const widest = Math.min(0.14 * Math.min(width, height), 12 * this.density);
    const margin = parts.every(staysInside) ? 1 : Math.ceil(widest);
    const canvas = newCanvas({ width: width + 2 * margin, height: height + 2 * margin });
    const context = canvas.getContext("2d");
    if (context) paint(context, parts, [margin, margin, width, height], this.names);
    return { canvas, origin: [margin, margin] };
  }
}

/**
 * Draws a sprite.
 * @param {CanvasRenderingContext2D} context
 * @param {Sprite} sprite
 * @param {Matrix} matrix
 * @param {number} [opacity]
 */
export function press(context, { canvas, origin }, matrix, opacity = 1) {
  context.globalAlpha = opacity;
  context.setTransform(...matrix);
  context.drawImage(canvas, -origin[0], -origin[1]);
}

/**
 * Gives the area that drawing a sprite may touch.
 * @param {Sprite} sprite
 * @param {Matrix} matrix
 * @returns {import("./areas.js").Area}
 */
export function areaOf({ canvas, origin }, [a, b, c, d, e, f]) {
  const across = canvas.width / 2;
  const down = canvas.height / 2;
  const centre = across - origin[0];
  const middle = down - origin[1];
  const x = a * centre + c * middle + e;
  const y = b * centre + d * middle + f;
  const reachX = Math.abs(a) * across + Math.abs(c) * down + 1;
  const reachY = Math.abs(b) * across + Math.abs(d) * down + 1;
  return [
    Math.floor(x - reachX),
    Math.floor(y - reachY),
    Math.ceil(x + reachX),
    Math.ceil(y + reachY),
  ];
}
