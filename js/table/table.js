// The screen round a board, for a game, a replay or a lesson alike.
import { request } from "../engine/client.js";
import { go } from "../page/address.js";
import { openDialog } from "../page/dialog.js";
import { button, h, iconButton, showScreen } from "../page/dom.js";
import { playSound } from "../page/sound.js";
import { hush } from "../page/voice.js";
import { seatNames, t, tell } from "../page/words.js";
import { preloadImages } from "../render/images.js";
import { openRules } from "../screens/rules.js";
import { languageChanges, openSettings } from "../screens/settings.js";
import { keepAwake } from "./awake.js";
import { Board } from "./board.js";
import { Channel } from "./channel.js";
import { Line } from "./line.js";
import { isInstant } from "./pace.js";

/** @import { Change, Frame, Seat, Size } from "../types.js" */
/** @typedef {[picture: string, message: string, act: () => unknown]} MenuEntry */

export class Table {
  tools = h("div", { class: "tools" });
  board = new Board(this.tools);
  line = new Line();
  /** @type {MenuEntry[]} what this kind of table adds to the menu */
  menuEntries = [];
  /** @type {Record<string, string>} the house rules, for the rules' page */
  options = {};
  /** @type {Frame | undefined} the one on show */
  frame;
  /** @type {(frame: Frame) => void} told as each scene is first drawn */
  onScene = () => {};

  #menuButton = iconButton("shell/menu", "", () => this.#openMenu(), { "data-test": "menu" });
  #rulesButton = iconButton("shell/rules", "", () => openRules(this.game, this.options), {
    "data-test": "rules",
  });
  #title = h("h1", { class: "unseen" });
  element = h(
    "div",
    { class: "table" },
    this.#title,
    h("div", { class: "bar" }, this.#menuButton, this.line.element, this.tools, this.#rulesButton),
    this.board.element,
    this.line.announcer,
  );

  /**
   * @param {string} game
   * @param {Seat[]} seats
   * @param {(size: Size) => Promise<Change>} lay asks Python to lay this table as it now stands
   * @param {AbortSignal} signal
   */
  constructor(game, seats, lay, signal) {
    this.game = game;
    this.seats = seats;
    this.signal = signal;
    this.lay = () => lay(this.board.measure());
    this.channel = new Channel(this.lay, signal);
    this.#translate();
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    signal.addEventListener("abort", hush);
  }

  async open() {
    showScreen(this.element, "loading");
    this.board.element.focus();
    keepAwake(this.signal);
    const frame = await this.step(async () => (await this.lay()).frame);
    this.board.watchSize(() => this.board.resized && this.#redraw(), this.signal);
    const retranslate = () => [this.#translate(), this.#redraw()];
    languageChanges.addEventListener("change", retranslate, { signal: this.signal });
    setTimeout(preloadImages, 100, this.game, this.signal);
    return frame;
  }

  /**
   * Asks Python for the next frame, and shows it. Settles when it has stopped moving.
   * @param {() => Promise<Frame>} ask
   * @param {boolean} [still]
   */
  async step(ask, still = false) {
    const { frame, settled } = await this.channel.exchange(ask, async (frame) => {
      this.signal.throwIfAborted();
      // No line could name all that there is to study, so the new things' own labels are read.
      const studied = frame.caption.hold === "study" ? this.board.describe(frame.items) : [];
      const known = studied.length ? this.board.describe() : [];
      const news = studied.filter((label) => !known.includes(label));
      const sound = !isInstant() && !still && !frame.backdrop ? frame.caption.sound : null;
      // A die rattles while it rolls, but a fanfare must wait for the door to open.
      const telling = frame.items.some((item) => item.reveals);
      const { settled } = await this.board.show(frame, still, () => {
        if (this.signal.aborted) return;
        this.#caption(frame, news);
        if (telling) playSound(sound);
      });
      if (!telling) playSound(sound);
      this.frame = frame;
      this.onScene(frame);
      return { frame, settled };
    });
    await settled;
    this.signal.throwIfAborted();
    return frame;
  }

  advance() {
    return this.step(() => request("advance", {}));
  }

  /** @param {Frame} frame */
  words(frame) {
    return tell(frame.caption.message, this.board.names);
  }

  /**
   * Puts other words in the line until the next frame.
   * @param {string} picture
   * @param {string} text
   */
  remark(picture, text) {
    this.line.show(this.#colour(this.frame), picture, text);
    this.line.announce(text);
  }

  /** @param {Frame | undefined} frame */
  #colour(frame) {
    return this.seats[frame?.seat ?? -1]?.colour;
  }

  /** @param {Frame} frame */
  #showLine(frame) {
    const { picture, short, message } = frame.caption;
    this.line.show(this.#colour(frame), picture, tell(short ?? message, this.board.names));
  }

  /** @type {(frame: Frame, news: string[]) => void} */
  #caption(frame, news) {
    this.#showLine(frame);
    // What the computer is about to do is no event: what it did follows at once.
    const worthTelling = frame.event || !["computer", "scene"].includes(frame.next);
    this.line.announce(worthTelling ? [this.words(frame), ...news].join(" · ") : "");
  }

  #redraw() {
    /** @param {Frame} frame */
    const use = async (frame) => {
      this.signal.throwIfAborted();
      await this.board.show(frame);
      this.#showLine(frame);
    };
    // If Python is beyond help, the next move reports it.
    this.channel
      .exchange(() => request("resize", { size: this.board.measure() }), use)
      .catch(() => {});
  }

  #translate() {
    this.board.names = seatNames(this.seats);
    this.board.element.setAttribute("aria-label", t("board"));
    this.#title.textContent = t(`${this.game}-title`);
    nameButton(this.#menuButton, t("game-menu"));
    nameButton(this.#rulesButton, t("rules"));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, .panel")) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const tool = [...this.tools.children].find(
      (each) => each.getAttribute("aria-keyshortcuts") === key,
    );
    if (event.repeat && !key.startsWith("Arrow") && key !== "Tab") {
      // A key that is held down must not play move after move.
    } else if (key === "t") this.#readTable();
    else if (tool instanceof HTMLElement) tool.click();
    else if (!this.board.controls.press(key)) return;
    event.preventDefault();
  }

  #readTable() {
    const lines = [this.frame ? this.words(this.frame) : "", ...this.board.describe()];
    const list = h("ul", { class: "reading" }, ...lines.map((line) => h("li", {}, line)));
    openDialog("shell/list", t("read-table"), list).body.focus();
  }

  #openMenu() {
    /** @type {MenuEntry[]} */
    const entries = [
      ["shell/home", "to-menu", () => go("")],
      ["shell/settings", "settings", openSettings],
      ...this.menuEntries,
      ["shell/list", "read-table", () => this.#readTable()],
    ];
    const buttons = entries.map(([picture, message, act]) =>
      button(picture, t(message), () => [dialog.close(), act()], { "data-test": message }),
    );
    const dialog = openDialog(
      "shell/menu",
      t("game-menu"),
      h("div", { class: "stack" }, ...buttons),
    );
  }
}

/** @type {(button: HTMLElement, name: string) => void} */
export function nameButton(button, name) {
  button.setAttribute("aria-label", name);
  button.title = name;
}
