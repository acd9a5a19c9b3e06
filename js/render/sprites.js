// Each look is painted once, at the screen's density, so that a frame is only copying.
import { CanvasCache } from "./canvas-cache.js";
import { releaseBitmaps } from "./images.js";
import { paint } from "./paint.js";

/** @import { Item } from "../types.js" */
/**
 * @typedef {object} Sprite
 * @property {HTMLCanvasElement} canvas
 * @property {string} look equal for items with the same parts
 * @property {number} width the item's, in device pixels
 * @property {number} height
 * @property {number} margin round it, for shadows and parts that stick out
 */

const PIXEL_BUDGET = 10_000_000;

export class Sprites {
  /** @type {CanvasCache<Sprite>} */
  #cache = new CanvasCache(PIXEL_BUDGET);
  /** @type {WeakMap<Item, Sprite>} an item is drawn more than once: moving, at rest, and marked */
  #known = new WeakMap();

  /**
   * @param {number} density device pixels to a scene unit
   * @param {string[]} names by seat
   */
  constructor(density, names) {
    this.density = density;
    this.names = names;
  }

  /** @param {Item} item */
  of(item) {
    const known = this.#known.get(item);
    if (known) return known;
    const look = JSON.stringify(item.parts);
    const width = Math.max(1, Math.round(item.box[2] * this.density));
    const height = Math.max(1, Math.round(item.box[3] * this.density));
    const sprite = this.#cache.get(`${width} ${height} ${look}`, () =>
      this.#paint(item, look, width, height),
    );
    this.#known.set(item, sprite);
    return sprite;
  }

  release() {
    this.#cache.release();
    releaseBitmaps();
  }

  /** @type {(item: Item, look: string, width: number, height: number) => Sprite} */
  #paint(item, look, width, height) {
    const margin = Math.ceil(Math.min(0.14 * Math.min(width, height), 12 * this.density));
    const canvas = document.createElement("canvas");
    canvas.width = width + 2 * margin;
    canvas.height = height + 2 * margin;
    const context = canvas.getContext("2d");
    if (context) paint(context, item.parts, [margin, margin, width, height], this.names);
    return { canvas, look, width, height, margin };
  }
}
