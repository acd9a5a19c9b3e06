// The one line that says whose turn it is and what to do, in pictures, words and aloud.
import { fill, h, icon } from "../page/dom.js";
import { site } from "../site.js";

const SIZES = [1, 0.86, 0.75, 0.66, 0.57, 0.5];

export class Line {
  #words = h("span", { class: "words" });
  element = h("p", { class: "line" });
  /** Holds only the latest event, so that a screen reader cannot look up what has been hidden. */
  announcer = h("div", { class: "unseen", role: "status" });

  /**
   * @param {string | undefined} colour of the player it is about
   * @param {string | null} picture
   * @param {string} text
   */
  show(colour, picture, text) {
    this.#words.textContent = text;
    this.element.style.setProperty("--player", colour ? site.colours[colour] : "transparent");
    const pawn = colour && icon(`shell/pawn-${colour}`, "icon pawn");
    fill(this.element, pawn, picture && icon(picture), this.#words);
    // The line never grows, since that would move the board. Long words are set smaller instead.
    for (const fit of SIZES) {
      this.#words.style.setProperty("--fit", String(fit));
      if (this.#words.offsetHeight <= this.element.clientHeight) break;
    }
  }

  /** @param {string} text */
  announce(text) {
    fill(this.announcer, text && h("p", {}, text));
  }
}
