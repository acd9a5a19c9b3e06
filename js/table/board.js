// The canvas and the buttons over it, kept in step with the size of the screen.
import { h } from "../page/dom.js";
import { describe, t } from "../page/words.js";
import { Renderer } from "../render/renderer.js";
import { Controls, isTappable, place, targetBox } from "./controls.js";
import { animationSlowness } from "./pace.js";

/** @import { Frame, Item, Size } from "../types.js" */

// Scenes are laid out for at least one of these sizes and at most the last; beyond, they are zoomed.
const LEAST_UPRIGHT = [360, 588];
const LEAST_SIDEWAYS = [640, 312];
const MOST = [1600, 1000];

export class Board {
  renderer = new Renderer();
  controls = new Controls();
  element = h(
    "div",
    { class: "board", role: "group", tabindex: -1, "aria-label": t("board") },
    this.renderer.element,
    this.controls.element,
  );
  /** @type {Item[]} */
  items = [];
  /** @type {string[]} */
  names = [];

  #zoom = 1;
  /** @type {Size} */
  #size = [0, 0];
  #shape = "";
  /** @type {{ onTap: (item: Item) => void, stressed: string[] } | undefined} */
  #offer;

  /** @param {HTMLElement} tools the buttons for which a scene may have a dock */
  constructor(tools) {
    this.tools = tools;
    // A tap beside every button asks where to tap, and what can be tapped answers.
    this.element.addEventListener("click", ({ target }) => {
      if (!this.#offer || /** @type {Element} */ (target).closest("button")) return;
      const ids = this.items.filter(isTappable).map((item) => item.id);
      this.renderer.wiggle(ids, animationSlowness());
    });
  }

  /**
   * @param {() => void} listener told when the size or the pixel density may have changed
   * @param {AbortSignal} signal
   */
  watchSize(listener, signal) {
    const observer = new ResizeObserver(listener);
    observer.observe(this.element);
    const watchDensity = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", () => [listener(), watchDensity()], { once: true, signal });
    };
    watchDensity();
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.renderer.release();
    });
  }

  get resized() {
    return this.#shape !== this.#currentShape();
  }

  /** @returns {Size} the size to ask Python for */
  measure() {
    const [width, height] = [this.element.clientWidth || 1, this.element.clientHeight || 1];
    /** @param {number[]} size */
    const fit = (size) => Math.min(width / size[0], height / size[1]);
    this.#shape = this.#currentShape();
    this.#zoom = Math.min(
      Math.max(1, fit(MOST)),
      Math.max(fit(LEAST_UPRIGHT), fit(LEAST_SIDEWAYS)),
    );
    this.#size = [Math.round(width / this.#zoom), Math.round(height / this.#zoom)];
    return this.#size;
  }

  /**
   * A frame with a backdrop appears at once; any other is animated.
   * @param {Frame} frame
   * @param {boolean} [still]
   * @param {() => void} [onRevealed] told once its outcome can be seen
   */
  async show({ items, backdrop }, still = false, onRevealed = () => {}) {
    if (backdrop) {
      await this.renderer.reset(backdrop.items, this.#size, this.#zoom, this.names);
      if (backdrop.dock) {
        place(this.tools, backdrop.dock, this.#zoom);
        const side = Math.min(backdrop.dock[2], backdrop.dock[3]) * this.#zoom;
        this.tools.style.setProperty("--round", `${side}px`);
        if (this.tools.parentNode !== this.element) this.element.append(this.tools);
      }
    }
    const showing = await this.renderer.show(items, still ? 0 : animationSlowness(), onRevealed);
    this.items = items;
    if (this.#offer) this.offer(this.#offer.onTap, this.#offer.stressed);
    else this.controls.clear();
    return showing;
  }

  /**
   * @param {(item: Item) => void} onTap
   * @param {string[]} [stressed] actions to mark more strongly
   */
  offer(onTap, stressed = []) {
    this.#offer = { onTap, stressed };
    /** @param {Item} item */
    const nameOf = ({ label, action }) => {
      const name = describe(label ?? [], this.names);
      return stressed.includes(action ?? "") ? t("board-marked", { name }) : name;
    };
    this.controls.offer(this.items, this.#zoom, nameOf, onTap);
    this.renderer.mark(true, stressed);
  }

  withdraw() {
    this.#offer = undefined;
    this.controls.withdraw();
  }

  /** @type {(x: number, y: number) => boolean} whether a button would lie at this point of the page */
  hasTargetAt(x, y) {
    const corner = this.element.getBoundingClientRect();
    const [across, down] = [(x - corner.left) / this.#zoom, (y - corner.top) / this.#zoom];
    const slack = 12; // the second tap lands near the first, not on it
    return this.items
      .filter(isTappable)
      .map(targetBox)
      .some(
        ([left, top, width, height]) =>
          Math.abs(across - left - width / 2) < width / 2 + slack &&
          Math.abs(down - top - height / 2) < height / 2 + slack,
      );
  }

  /** All that can be seen, in words. */
  describe(items = this.items) {
    const labelled = items.filter((item) => item.label);
    return labelled.map((item) =>
      describe([...(item.label ?? []), ...(item.details ?? [])], this.names),
    );
  }

  #currentShape() {
    return `${this.element.clientWidth} ${this.element.clientHeight} ${devicePixelRatio}`;
  }
}
