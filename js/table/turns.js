// Runs a table from scene to scene, and waits for whoever must act.
import { request } from "../engine/client.js";
import { h, icon, iconButton, setState } from "../page/dom.js";
import { playSound } from "../page/sound.js";
import { speak } from "../page/voice.js";
import { t, tell } from "../page/words.js";
import { HUMAN } from "../site.js";
import { setting } from "../store/settings.js";
import {
  afterWatching,
  animationSlowness,
  holdTime,
  isInstant,
  thinkTime,
  waitsForTap,
} from "./pace.js";
import { nameButton } from "./table.js";
import { doubleTapDelay, isMeant } from "./taps.js";

/** @import { Frame, Item, Summary } from "../types.js" */
/** @import { Table } from "./table.js" */
/** @typedef {{ kind: "play", action: string | null } | { kind: "undo" | "hint" | "advance" }} Input */

const TOOLS = /** @type {const} */ ({ undo: ["shell/undo", "u"], hint: ["shell/hint", "h"] });

export class Turns {
  /** @type {((input: Input) => void) | undefined} set while input is awaited */
  #answer;
  /** @type {string[]} */
  #hinted = [];
  #personActed = false;
  /** The button was tapped while the slip was still moving. */
  #undoWanted = false;
  /** @type {Map<string, HTMLButtonElement>} */
  #tools = new Map();

  /**
   * @param {Table} table
   * @param {object} ways
   * @param {(summary: Summary) => Promise<void>} ways.save done before a change is shown
   * @param {(keyof typeof TOOLS)[]} ways.tools
   * @param {() => HTMLElement} [ways.farPanel] shown while a far-away player must act
   */
  constructor(table, ways) {
    this.table = table;
    this.ways = ways;
    for (const kind of ways.tools) {
      const [picture, key] = TOOLS[kind];
      const tool = iconButton(picture, "", () => {}, {
        "data-test": kind,
        "aria-keyshortcuts": key,
      });
      tool.addEventListener("click", (click) => {
        if (tool.getAttribute("aria-disabled") !== "false" || !isMeant(click, 0)) return;
        if (this.#answer) this.#answer({ kind });
        else if (kind === "undo") this.#undoWanted = true;
      });
      this.#tools.set(kind, tool);
      table.tools.append(tool);
    }
    this.#enableTools();
    table.onScene = (frame) => this.#enableTools({ ...frame, canHint: false });
  }

  /** @returns {Promise<Frame>} the last one, when the game is over */
  async run() {
    let frame = await this.table.open();
    while (frame.next !== "over") frame = await this.#respond(await this.#input(frame), frame);
    return frame;
  }

  /** @type {(input: Input, frame: Frame) => Promise<Frame>} */
  async #respond(input, frame) {
    if (input.kind === "hint") {
      await this.#hint();
      return frame;
    }
    this.#hinted = [];
    if (input.kind === "advance") return this.table.advance();
    this.#personActed = input.kind === "play" && input.action !== null;
    const next = await this.table.step(async () => {
      const change = await ("action" in input
        ? request("play", { action: input.action })
        : request("undo", {}));
      await this.ways.save(change.summary);
      return change.frame;
    });
    if (input.kind === "undo") {
      this.#undoWanted = false; // a double tap takes back one action
      const undone = t("event-undone", { who: this.table.board.names[next.seat ?? 0] });
      this.table.line.announce(`${undone} ${this.table.words(next)}`);
    }
    return next;
  }

  #hint() {
    return this.table.channel.exchange(
      () => request("hint", {}),
      async ({ summary, actions, reason }) => {
        await this.ways.save(summary);
        this.table.signal.throwIfAborted();
        const words = tell(reason, this.table.board.names);
        this.#hinted = actions;
        this.table.remark("shell/hint", words);
        playSound("hint");
        speak(words);
      },
    );
  }

  /** @type {(frame: Frame) => Promise<Input>} */
  async #input(frame) {
    setState("busy");
    const wanted = this.#undoWanted && frame.canUndo;
    this.#undoWanted = false;
    if (wanted) return { kind: "undo" };
    const pause = thinkTime(Boolean(frame.canUndo) && this.#personActed);
    if (frame.next === "scene") return this.#linger(frame);
    if (frame.next === "far") return this.#waitForFar(frame);
    if (frame.next === "computer") return this.#after(pause, { kind: "play", action: null }, frame);
    if (frame.routine && setting("auto") === "on") {
      return this.#after(pause, { kind: "play", action: frame.routine }, frame);
    }
    const delay = doubleTapDelay((x, y) => this.table.board.hasTargetAt(x, y));
    if (delay) await this.#after(delay, { kind: "advance" });
    return this.#ask(frame);
  }

  /** @type {(frame: Frame) => Promise<Input>} */
  async #linger(frame) {
    const own = this.table.seats[frame.seat ?? 0].level === HUMAN;
    const time = frame.event ? holdTime(frame.caption, own) : thinkTime(false);
    const input = await this.#after(time, { kind: "advance" }, frame);
    if (input.kind === "undo" || !waitsForTap(frame.caption)) return input;
    return this.#await((answer) => {
      const cover = h(
        "button",
        { type: "button", class: "continue", "aria-label": t("continue"), "data-test": "continue" },
        icon("shell/play"),
      );
      cover.addEventListener("click", (click) => isMeant(click, 0) && answer(input));
      setState("paused");
      return this.#overlay(cover, cover);
    });
  }

  /** @type {(frame: Frame) => Promise<Input>} */
  #waitForFar(frame) {
    return this.#await(() => {
      const panel = this.ways.farPanel?.() ?? h("div");
      this.table.board.renderer.mark(false);
      setState("waiting");
      return this.#overlay(panel, panel.querySelector("button"));
    }, frame);
  }

  /** @type {(frame: Frame) => Promise<Input>} */
  #ask(frame) {
    const { board } = this.table;
    return this.#await((answer) => {
      /** @param {Item} item */
      const onTap = (item) => {
        if (!item.action) return this.#refuse(item, onTap);
        board.renderer.favour(item);
        answer({ kind: "play", action: item.action });
      };
      board.offer(onTap, this.#hinted);
      const focused = document.activeElement;
      const onBar = focused?.closest(".bar, dialog") && focused.matches(":focus-visible");
      if (!onBar) board.controls.focus(this.#hinted.length ? this.#hinted : undefined);
      if (!this.#hinted.length && !isInstant()) speak(this.table.words(frame));
      setState("ready");
      return () => board.withdraw();
    }, frame);
  }

  /** @type {(item: Item, onTap: (item: Item) => void) => void} */
  #refuse(item, onTap) {
    const { board, frame } = this.table;
    if (!item.refusal) return;
    const words = tell(item.refusal, board.names);
    board.offer(
      onTap,
      board.items.flatMap((each) => each.action ?? []),
    );
    board.renderer.wiggle([item.id], animationSlowness());
    this.table.remark(frame?.caption.picture ?? "shell/hand", words);
    playSound("refuse");
    speak(words);
  }

  /** @type {(milliseconds: number, input: Input, frame?: Frame) => Promise<Input>} */
  #after(milliseconds, input, frame) {
    const undoOnly = frame && { ...frame, canHint: false };
    return this.#await((answer) => afterWatching(milliseconds, () => answer(input)), undoOnly);
  }

  /**
   * Takes exactly one input, and leaves the state it was in within the same event.
   * @param {(answer: (input: Input) => void) => () => void} begin gives what ends it again
   * @param {Frame} [frame] says which tools may answer too
   * @returns {Promise<Input>}
   */
  #await(begin, frame) {
    const { signal } = this.table;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const stop = () => {
        this.#answer = undefined;
        signal.removeEventListener("abort", abort);
        end();
      };
      const abort = () => [stop(), reject(signal.reason)];
      this.#answer = (input) => {
        stop();
        setState("busy");
        resolve(input);
      };
      signal.addEventListener("abort", abort);
      this.#enableTools(frame);
      const end = begin((input) => this.#answer?.(input));
    });
  }

  /** @type {(element: HTMLElement, focus: HTMLElement | null) => () => void} */
  #overlay(element, focus) {
    const { board } = this.table;
    board.element.append(element);
    focus?.focus({ preventScroll: true });
    board.controls.clear();
    return () => {
      if (element.contains(document.activeElement)) board.element.focus();
      element.remove();
    };
  }

  /** @param {Frame} [frame] */
  #enableTools(frame) {
    for (const [kind, tool] of this.#tools) {
      // Not `disabled`, which would drop the focus.
      tool.setAttribute(
        "aria-disabled",
        String(!(kind === "undo" ? frame?.canUndo : frame?.canHint)),
      );
      nameButton(tool, kind === "undo" ? t("undo") : t("hint"));
    }
  }
}
