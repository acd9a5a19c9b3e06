// The one line that says whose turn it is and what to do, in pictures, words and aloud.
import { fill, h, icon } from "../page/dom.js";
import { site } from "../site.js";

const SIZES = [1, 0.86, 0.75, 0.66, 0.57, 0.5];

export class Line {
  #words = h("span", { class: "words" });
  element = h("p", { class: "line" }, this.#words);
  /** Holds only the latest event, so that a screen reader cannot look up what has been hidden. */
  announcer = h("div", { class: "unseen", role: "status" });

  /** @type {Map<string, HTMLElement>} kept, since a new image would be parsed all over again */
  #icons = new Map();
  #fitting = 0;

  /**
   * @param {string | undefined} colour of the player it is about
   * @param {string | null} picture
   * @param {string} text
   */
  show(colour, picture, text) {
    this.#words.textContent = text;
    this.element.style.borderColor = colour ? site.colours[colour] : "transparent";
    const pawn = colour && this.#icon(`shell/pawn-${colour}`, "icon pawn");
    fill(this.element, pawn, picture && this.#icon(picture, "icon"), this.#words);
    this.#fitting ||= requestAnimationFrame(() => this.#fit());
  }

  /** @param {string} text */
  announce(text) {
    fill(this.announcer, text && h("p", {}, text));
  }

  /** The line never grows, since that would move the board. Long words are set smaller instead. */
  #fit() {
    this.#fitting = 0;
    for (const size of SIZES) {
      this.#words.style.fontSize = `${1.2 * size}rem`;
      if (this.#words.offsetHeight <= this.element.clientHeight) break;
    }
  }

  /** @type {(name: string, className: string) => HTMLElement} */
  #icon(name, className) {
    const element = this.#icons.get(name) ?? icon(name, className);
    this.#icons.set(name, element);
    return element;
  }
}
