// Runs a table from scene to scene, and waits for whoever must act.
import { request } from "../engine/client.js";
import { Icon, IconButton } from "../page/controls.jsx";
import { focus, refresh, setState } from "../page/screen.js";
import { doubleTapTimeLeft, lastTap } from "../page/taps.js";
import { t } from "../page/words.js";
import { setting, settings } from "../store/settings.js";
import { idle } from "./idle.js";
import { isInstant, slowness, watched } from "./pace.js";

/** @import { Frame, Played, Target } from "../contract.js" */
/** @import { View } from "../page/screen.js" */
/** @import { Table } from "./table.jsx" */
/** @typedef {() => Promise<Played>} Input what to ask Python next */

const ROUTINE_MS = 350;
const FEW_CHOICES = 4; // so many are all worked out while the player thinks

/** @type {Input} */
const advance = () => request("advance", {});
/** @type {Input} */
const takeBack = () => request("undo", {});
/** @type {(action: string | null) => Input} */
const play = (action) => () => request("play", { action, tapped: null });
/** @param {Frame} frame */
const routineOf = (frame) => (setting("auto") === "on" ? frame.routine : null);

/** @type {(name: "undo" | "hint", picture: string, isOn: unknown, act: () => unknown) => ReturnType<View>} */
function tool(name, picture, isOn, act) {
  // Not `disabled`, which would drop the focus.
  const aria = { "aria-keyshortcuts": name[0], "aria-disabled": !isOn };
  const onClick = () => isOn && act();
  return <IconButton picture={picture} label={name} onClick={onClick} {...aria} />;
}

export class Turns {
  /** @type {((input: Input) => void) | undefined} set while input is awaited */
  #answer;
  /** @type {Input | undefined} the latest that Python was asked */
  #asked;
  /** Take back was tapped between two scenes. */
  #undoWanted = false;
  /** Told before each frame is drawn, and whenever somebody's move is awaited. */
  onFrame = () => {};
  onRest = () => {};

  /**
   * @param {Table} table
   * @param {View} [farPanel] shown while a far-away player must act
   */
  constructor(table, farPanel) {
    this.table = table;
    this.farPanel = farPanel;
  }

  /** Settles when the game is over. Its last scene is left for the ending to show. */
  async run() {
    let frame = await this.table.open();
    while (frame.next !== "over") frame = await this.table.step(await this.#await(frame));
    this.onFrame();
  }

  /** Moves have come from another device. */
  wake = () => {
    if (this.table.frame?.next !== "scene") this.#answer?.(advance);
  };

  /** @param {ReturnType<View>} [instead] of Take back */
  tools(instead) {
    const { frame, laid } = this.table;
    const undo = () => {
      if (this.#answer) this.#answer(takeBack);
      else this.#undoWanted = this.#asked !== takeBack; // one is under way already
    };
    const hint = () => this.#answer?.(() => request("hint", {}));
    return [
      instead ?? tool("undo", "shell/undo", frame?.canUndo, undo),
      laid.hints && tool("hint", "shell/hint", frame?.canHint, hint),
    ];
  }

  /**
   * Shows a frame and takes exactly one input, leaving the state it was in within the same event.
   * @type {(frame: Frame) => Promise<Input>}
   */
  #await(frame) {
    const { table } = this;
    const wanted = this.#undoWanted && frame.canUndo;
    this.#undoWanted = false;
    if (wanted) {
      this.#asked = takeBack;
      return Promise.resolve(takeBack);
    }
    const scene = new AbortController();
    return new Promise((resolve, reject) => {
      table.signal.throwIfAborted();
      table.onFault = reject;
      table.signal.addEventListener("abort", reject, { signal: scene.signal });
      table.board.onPress = () => table.board.player.hurry();
      setState("busy");
      /** @param {Input} input */
      const answer = (input) => {
        if (scene.signal.aborted) return;
        scene.abort();
        [this.#answer, this.#asked] = [undefined, input];
        table.board.onPress = () => {};
        table.board.player.stop();
        if (table.board.isOffering) table.board.withdraw();
        setState("busy");
        resolve(input);
      };
      this.#answer = answer;
      table.signal.addEventListener("abort", () => scene.abort(), { signal: scene.signal });
      this.onFrame();
      table
        .perform(frame, { quiet: Boolean(routineOf(frame)) })
        .then(() => this.#afterwards(frame, scene.signal))
        .then(answer, reject);
    });
  }

  /** @type {(frame: Frame, signal: AbortSignal) => Promise<Input>} */
  async #afterwards(frame, signal) {
    if (frame.next === "computer") return play(null);
    if (frame.next === "person") return this.#ask(frame, signal);
    if (frame.next === "far") {
      idle(this.table, signal);
      return this.#overlay("waiting", signal, () => this.farPanel?.());
    }
    const isLook = frame.timeline.cues.some((cue) => cue.looks);
    if (!isLook || setting("look") !== "tap" || isInstant()) return advance;
    const goOn = { "aria-label": t("continue"), onClick: () => this.#answer?.(advance) };
    return this.#overlay("paused", signal, () => (
      <button type="button" class="continue" data-test="continue" {...goOn}>
        <Icon name="shell/play" />
      </button>
    ));
  }

  /** @type {(frame: Frame, signal: AbortSignal) => Promise<Input>} */
  async #ask(frame, signal) {
    const { table } = this;
    if (routineOf(frame)) await watched(ROUTINE_MS * slowness(), signal);
    if (routineOf(frame)) return play(frame.routine);
    // A button that would appear under the last tap waits, so that a double tap plays one move.
    // A mouse counts its clicks, so where there are to be no pauses that count is enough.
    const wait = lastTap.byMouse && isInstant() ? 0 : doubleTapTimeLeft();
    if (wait > 0 && table.board.wouldOffer(frame.targets, lastTap.x, lastTap.y)) {
      await watched(wait, signal);
    }
    return new Promise((resolve) => {
      /** @param {Target} target */
      const onTap = (target) =>
        target.action ? this.#answer?.(() => table.play(target)) : table.refuse(target, signal);
      table.board.onTouch = (target) => table.rehearse(target, signal);
      const startRoutine = async () => {
        await watched(ROUTINE_MS * slowness(), signal);
        if (routineOf(frame)) resolve(play(frame.routine));
      };
      settings.addEventListener("change", startRoutine, { signal });
      table.board.offer(table.frame?.targets ?? [], onTap); // the screen may have turned meanwhile
      idle(table, signal);
      setState("ready");
      this.onRest();
      this.#thinkAhead(frame.targets, signal);
    });
  }

  /** @type {(targets: Target[], signal: AbortSignal) => Promise<void>} */
  async #thinkAhead(targets, signal) {
    for (const target of targets.length > FEW_CHOICES ? [] : targets) {
      await watched(targets[1] ? 300 : 30, signal); // a quick finger on another one comes first
      await this.table.rehearse(target, signal);
    }
  }

  /** @type {(state: "waiting" | "paused", signal: AbortSignal, view: View) => Promise<Input>} */
  #overlay(state, signal, view) {
    const { board, views } = this.table;
    views.overlay = view;
    signal.addEventListener("abort", () => {
      views.overlay = undefined;
      if (board.element?.contains(document.activeElement)) focus(board.element);
      refresh();
    });
    refresh();
    focus(board.element.querySelector(".continue, .panel button"));
    board.clear();
    refresh();
    setState(state);
    if (state === "waiting") this.onRest();
    return new Promise(() => {}); // only `#answer` ends it
  }
}
