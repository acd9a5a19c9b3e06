// Each look is painted once, at the screen's density, so that a frame is only copying.
import { newCanvas } from "./canvas.js";
import { CanvasCache } from "./canvas-cache.js";
import { releaseBitmaps } from "./images.js";
import { paint } from "./paint.js";

/** @import { Part } from "../contract.js" */
/**
 * @typedef {object} Sprite
 * @property {HTMLCanvasElement} canvas
 * @property {number} margin round the item's own box, for shadows and parts that stick out
 */

const PIXEL_BUDGET = 10_000_000;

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

  /** @type {(parts: Part[], width: number, height: number) => Sprite} in scene units */
  of(parts, width, height) {
    const [across, down] = [width, height].map((side) => Math.round(side * this.density) || 1);
    const size = `${across} ${down}`;
    const latest = this.#latest.get(parts);
    if (latest?.size === size) return latest.sprite;
    const sprite = this.#cache.get(size + JSON.stringify(parts), () =>
      this.#paint(parts, across, down),
    );
    this.#latest.set(parts, { size, sprite });
    return sprite;
  }

  release() {
    this.#cache.release();
    this.#latest = new WeakMap();
    releaseBitmaps();
  }

  /** @type {(parts: Part[], width: number, height: number) => Sprite} */
  #paint(parts, width, height) {
    const margin = Math.ceil(Math.min(0.14 * Math.min(width, height), 12 * this.density));
    const canvas = newCanvas({ width: width + 2 * margin, height: height + 2 * margin });
    const context = canvas.getContext("2d");
    if (context) paint(context, parts, [margin, margin, width, height], this.names);
    return { canvas, margin };
  }
}
