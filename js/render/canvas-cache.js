/**
 * Keeps the canvases that were used last, up to a number of pixels.
 * @template {{ canvas: HTMLCanvasElement }} Entry
 */
export class CanvasCache {
  /** @type {Map<string, Entry>} the least recently used first */
  #entries = new Map();
  #pixels = 0;

  /** @param {number} budget */
  constructor(budget) {
    this.budget = budget;
  }

  /**
   * @param {string} key
   * @param {() => Entry} make
   */
  get(key, make) {
    let entry = this.#entries.get(key);
    if (!entry) {
      entry = make();
      this.#pixels += entry.canvas.width * entry.canvas.height;
    }
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    for (const [oldest, { canvas }] of this.#pixels > this.budget ? this.#entries : []) {
      this.#pixels -= canvas.width * canvas.height;
      this.#entries.delete(oldest);
      if (this.#pixels <= this.budget) break;
    }
    return entry;
  }

  /** Safari limits the memory of all canvases together, and is slow to collect them. */
  release() {
    for (const { canvas } of this.#entries.values()) canvas.width = 0;
    this.#entries.clear();
    this.#pixels = 0;
  }
}
