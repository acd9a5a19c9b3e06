// A real button over each item that can be tapped: one path for touch, keys and screen readers.
import { h } from "../page/dom.js";
import { t } from "../page/words.js";
import { centreOf } from "../render/motions.js";
import { isMeant } from "./taps.js";

/** @import { Box, Item, Point } from "../types.js" */

const LEAST_SIZE = 44;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(item: Item) => Box} */
export function targetBox({ box: [x, y, width, height] }) {
  const [across, down] = [Math.max(width, LEAST_SIZE), Math.max(height, LEAST_SIZE)];
  return [x + (width - across) / 2, y + (height - down) / 2, across, down];
}

/** @type {(element: HTMLElement, box: Box, zoom: number) => void} */
export function place(element, box, zoom) {
  const [left, top, width, height] = box.map((length) => `${length * zoom}px`);
  Object.assign(element.style, { left, top, width, height });
}

/** @param {Item} item */
export const isTappable = (item) => Boolean(item.action || item.refusal);

export class Controls {
  element = h("div", { class: "controls" });

  /** @type {Map<HTMLButtonElement, Item>} */
  #buttons = new Map();
  /** @type {((item: Item) => void) | undefined} */
  #onTap;
  #offeredAt = 0;
  /** @type {Point} where the focus last was */
  #focusSpot = [0, 0];

  /**
   * @param {Item[]} items
   * @param {number} zoom
   * @param {(item: Item) => string} nameOf
   * @param {(item: Item) => void} onTap
   */
  offer(items, zoom, nameOf, onTap) {
    const known = new Map([...this.#buttons].map(([button, item]) => [item.id, button]));
    const old = [...this.#buttons.keys()];
    this.#buttons = new Map(
      items.filter(isTappable).map((item) => [known.get(item.id) ?? this.#newButton(), item]),
    );
    let previous;
    for (const [button, item] of this.#buttons) {
      button.className = item.round ? "target disc" : "target";
      button.removeAttribute("aria-disabled");
      button.setAttribute("aria-label", nameOf(item));
      if (item.action) button.dataset.action = item.action;
      if (item.key) button.setAttribute("aria-keyshortcuts", item.key);
      place(button, targetBox(item), zoom);
      // Moving the focused button would take the focus off it, so the others go round it.
      if (!button.isConnected)
        this.element.insertBefore(
          button,
          previous ? previous.nextSibling : this.element.firstChild,
        );
      previous = button;
    }
    if (!this.#onTap) this.#offeredAt = performance.now();
    this.#onTap = onTap;
    const stale = old.filter((button) => !this.#buttons.has(button));
    if (stale.some((button) => button === document.activeElement)) this.focus();
    for (const button of stale) button.remove();
  }

  /** The buttons go dead at once. They stay until `clear`, so that a tap costs one layout, not two. */
  withdraw() {
    this.#onTap = undefined;
    for (const button of this.#buttons.keys()) delete button.dataset.action;
  }

  /** Only the focused button stays, as a place for the focus, and says nothing of the table. */
  clear() {
    for (const button of [...this.#buttons.keys()]) {
      if (button === document.activeElement) {
        button.removeAttribute("aria-keyshortcuts");
        button.setAttribute("aria-disabled", "true");
        button.setAttribute("aria-label", t("board-busy"));
      } else {
        button.remove();
        this.#buttons.delete(button);
      }
    }
  }

  /** @param {string[]} [actions] focus goes to one of these, or else to the nearest button */
  focus(actions) {
    const [x, y] = this.#focusSpot;
    this.#focusBest((item, [itemX, itemY]) =>
      actions && !actions.includes(item.action ?? "") ? Infinity : Math.hypot(itemX - x, itemY - y),
    );
  }

  /**
   * @param {string} key
   * @returns {boolean} whether it meant something here
   */
  press(key) {
    if (!this.#onTap) return false;
    if (Object.hasOwn(ARROWS, key)) {
      this.#moveFocus(ARROWS[key]);
      return true;
    }
    const item = [...this.#buttons.values()].find((candidate) => candidate.key === key);
    if (item) this.#onTap(item);
    return Boolean(item);
  }

  /** @param {Point} direction */
  #moveFocus([right, down]) {
    if (!this.element.contains(document.activeElement)) return this.focus();
    const [x, y] = this.#focusSpot;
    this.#focusBest((_item, [itemX, itemY]) => {
      const ahead = (itemX - x) * right + (itemY - y) * down;
      const aside = Math.abs((itemX - x) * down - (itemY - y) * right);
      // What lies in line comes first, so that a gap in a row is stepped over.
      return ahead > 1 ? ahead + (aside > 1 ? 2 * aside : -0.6 * ahead) : Infinity;
    });
  }

  /** @param {(item: Item, centre: Point) => number} cost */
  #focusBest(cost) {
    let [best, least] = [/** @type {HTMLElement | undefined} */ (undefined), Infinity];
    for (const [button, item] of this.#buttons) {
      const price = cost(item, centreOf(item.box));
      if (price < least) [best, least] = [button, price];
    }
    best?.focus({ preventScroll: true });
  }

  #newButton() {
    const button = h("button", { type: "button" });
    button.addEventListener("focus", () => {
      const item = this.#buttons.get(button);
      if (item) this.#focusSpot = centreOf(item.box);
    });
    button.addEventListener("click", (click) => {
      const item = this.#buttons.get(button);
      if (item && isMeant(click, this.#offeredAt)) this.#onTap?.(item);
    });
    return button;
  }
}
