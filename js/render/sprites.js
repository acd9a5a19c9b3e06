// Each look is painted once, at the screen's density, so that a frame is only copying.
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
  /** @type {Map<string, Sprite>} the least recently used first */
  #cache = new Map();
  #pixels = 0;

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
    const look = JSON.stringify(item.parts);
    const width = Math.max(1, Math.round(item.box[2] * this.density));
    const height = Math.max(1, Math.round(item.box[3] * this.density));
    const key = `${width} ${height} ${look}`;
    const sprite = this.#cache.get(key) ?? this.#paint(item, look, width, height);
    this.#cache.delete(key);
    this.#cache.set(key, sprite);
    for (const [oldest, { canvas }] of this.#cache) {
      if (this.#pixels <= PIXEL_BUDGET) break;
      this.#pixels -= canvas.width * canvas.height;
      this.#cache.delete(oldest);
    }
    return sprite;
  }

  /** Safari limits the memory of all canvases together, and is slow to collect them. */
  release() {
    for (const { canvas } of this.#cache.values()) canvas.width = 0;
    this.#cache.clear();
  }

  /** @type {(item: Item, look: string, width: number, height: number) => Sprite} */
  #paint(item, look, width, height) {
    const margin = Math.ceil(Math.min(0.14 * Math.min(width, height), 12 * this.density));
    const canvas = document.createElement("canvas");
    canvas.width = width + 2 * margin;
    canvas.height = height + 2 * margin;
    const context = canvas.getContext("2d");
    if (context) paint(context, item.parts, [margin, margin, width, height], this.names);
    this.#pixels += canvas.width * canvas.height;
    return { canvas, look, width, height, margin };
  }
}
