// The screen round a board, for a game, a replay or a lesson alike.
import { openRules } from "../dialogs/rules.jsx";
import { openSettings } from "../dialogs/settings.jsx";
import { request } from "../engine/client.js";
import { passGate } from "../household/gate.jsx";
import { go } from "../page/address.js";
import { Button, IconButton } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { Awaited } from "../page/errors.jsx";
import { focus, refresh, showScreen } from "../page/screen.js";
import { describe, nameInWords, phrase, tell } from "../page/words.js";
import { playSound } from "../sound/player.js";
import { hush, speak } from "../sound/voice.js";
import { remember, remembered, settings } from "../store/settings.js";
import { Board } from "./board.jsx";
import { CaptionLine } from "./caption.jsx";
import { isAnimated, isInstant } from "./pace.js";
import { RequestQueue } from "./request-queue.js";
import { shortcutOf } from "./shortcut.js";
import { keepAwake } from "./wake-lock.js";

/** @import { Cue, Frame, GameInfo, Laid, MenuEntry, MessageId, Played, Requests, Size, Target } from "../contract.js" */
/** @typedef {Record<string, unknown>} Writes */
/** @import { View } from "../page/screen.js" */

const TOP = 180; // whoever sits there reads the line in the bar
const largeScreen = matchMedia("(min-width: 600px) and (min-height: 600px)");

export class Table {
  board = new Board();
  /** @type {Omit<Laid, "frame">} what stays the same for as long as it is on screen */
  laid = { seats: [], sitters: [], names: [], hints: false, menu: [] };
  /** @type {Frame | undefined} the one on show */
  frame;

  // What a kind of table adds.
  /** @type {Partial<Record<MenuEntry[0], () => unknown>>} what the entries of its menu do */
  acts = {};
  /** @type {Partial<Record<"tools" | "overlay" | "badges" | "notice" | "footer", View>>} */
  views = {};
  /** @type {(writes: Writes) => Promise<void>} done before any outcome of it is shown */
  onSave = async () => {};
  /** @type {(error: unknown) => void} told of a failure that nobody is waiting for */
  onFault = () => {};
  /** @type {(until: AbortSignal) => unknown} told when it has been at rest for a moment */
  onSettled = () => {};

  /** @type {Frame["line"] | undefined} */
  #line;
  /** Only the latest event, so that a screen reader cannot look up what has been hidden. */
  #announced = { count: 0, sentences: /** @type {Cue["announce"]} */ ([]) };
  /** @type {Map<string, Played>} by target, what a tap on it will lead to. None of it is shown. */
  #rehearsed = new Map();

  /**
   * @param {GameInfo} game
   * @param {(size: Size, flat: boolean) => Promise<Laid>} lay asks Python to lay this table as it now stands
   * @param {AbortSignal} signal
   */
  constructor(game, lay, signal) {
    this.game = game;
    this.signal = signal;
    this.lay = () => {
      this.#rehearsed.clear();
      return lay(this.board.measure(), this.#wantsFlat);
    };
    this.requests = new RequestQueue(this.lay, signal);
    signal.addEventListener("abort", hush);
  }

  /** @returns {Promise<never>} for a screen that runs until it is left: rejected by a fault */
  untilFault() {
    return new Promise((_, reject) => Object.assign(this, { onFault: reject }));
  }

  async open() {
    const { board, signal } = this;
    showScreen("loading", this.#view);
    focus(board.element);
    keepAwake(signal);
    const frame = await this.step(async () => {
      const { frame, ...laid } = await this.lay();
      this.laid = laid;
      return { frame, order: frame.items.map(({ id }) => id), writes: null };
    });
    board.watch(() => this.#redraw(), signal);
    settings.addEventListener("change", () => this.rename(this.laid.names), { signal });
    addEventListener("keydown", this.#onKey, { signal });
    return frame;
  }

  /**
   * Asks Python for a frame, saves what has changed, and has all ready for showing it.
   * @template [Outcome=Frame]
   * @param {() => Promise<Played>} ask
   * @param {(frame: Frame) => Outcome} [use] before anything else is asked
   */
  step(ask, use = (frame) => /** @type {Outcome} */ (frame)) {
    return this.requests.exchange(ask, async (played) => {
      const { frame, writes } = played;
      const saving = writes ? this.save(writes) : undefined;
      saving?.catch(() => {}); // whoever waits for it is told
      this.#rehearsed.clear();
      const mayBegin = frame.leadIn && isAnimated();
      await Promise.all([this.#complete(played), mayBegin || saving]);
      this.requests.saving = mayBegin ? saving : undefined;
      this.board.names = this.laid.names.map(nameInWords);
      if (frame.backdrop) await this.board.reset(frame.backdrop, frame.cards ?? []);
      this.signal.throwIfAborted();
      this.frame = frame;
      return use(frame);
    });
  }

  /** @param {Played} played its frame gets the items that have not changed, and its pictures */
  #complete({ frame, order }) {
    const known = new Map([...(this.frame?.items ?? []), ...frame.items].map((it) => [it.id, it]));
    frame.items = order.flatMap((id) => known.get(id) ?? []);
    return this.board.player.renderer.prepare(frame.items, frame.timeline);
  }

  /** @param {Writes} writes */
  save(writes) {
    this.#rehearsed.clear();
    return this.onSave(writes);
  }

  /** @type {(target: Target, until: AbortSignal) => Promise<void>} a fault is left for the tap to meet */
  async rehearse({ id: tapped, action }, until) {
    const isWanted = () => !until.aborted && !this.#rehearsed.has(tapped);
    const ask = async () => action && isWanted() && request("rehearse", { action, tapped });
    /** @param {Awaited<ReturnType<typeof ask>>} played */
    const use = async (played) => {
      if (!played) return;
      this.#rehearsed.set(tapped, played);
      await this.#complete(played);
      if (!until.aborted) this.board.player.warmUp(played.frame.items, played.frame.timeline);
    };
    await this.requests.exchange(ask, use).catch(() => {});
  }

  /** @param {Target} target if Python dies before it hears of this, it is laid again from the save */
  async play({ id: tapped, action }) {
    const played = this.#rehearsed.get(tapped);
    if (!played || !action) return request("play", { action, tapped });
    request("confirm", { action, tapped }).catch(() => {});
    return played;
  }

  /** @type {(target: Target, until: AbortSignal) => void} it plays no move, and the offer stands */
  refuse({ id: tapped }, until) {
    /** @param {Frame} frame */
    const use = (frame) => until.aborted || [this.board.offer(frame.targets), this.perform(frame)];
    this.step(() => request("refuse", { tapped }), use).catch(this.onFault);
  }

  /** @type {(frame: Frame, given?: { quiet?: boolean, lookTime?: number }) => Promise<void>} */
  perform(frame, { quiet = false, lookTime } = {}) {
    const keep = async (/** @type {Writes | null} */ writes) => writes && this.save(writes);
    const onSeen = () =>
      this.requests.exchange(() => request("saw_outcome", {}), keep).catch(this.onFault);
    /** @param {Cue[]} cues */
    const onCues = (cues) => this.follow(cues, frame.next === "scene", quiet);
    const { saving } = this.requests;
    saving?.catch(this.onFault);
    const wait = saving && { time: frame.leadIn, until: saving };
    const audience = { onCues, onSeen, lookTime, wait };
    this.board.clear();
    const playing = this.board.player.play(frame.items, frame.timeline, audience);
    refresh();
    return playing;
  }

  /** @type {(cues: Cue[], isNews?: boolean, quiet?: boolean) => void} */
  follow = (cues, isNews = false, quiet = false) => {
    const { names } = this.board;
    for (const { sound, voice, line, announce } of cues) {
      if (sound && !isInstant()) playSound(sound);
      if (voice && !isInstant() && !quiet) speak(tell(voice, names), isNews);
      if (announce) this.#announced = { count: this.#announced.count + 1, sentences: announce };
      this.#line = line ?? this.#line;
    }
    if (cues.some((cue) => cue.line || cue.announce)) refresh();
  };

  get #wantsFlat() {
    return largeScreen.matches && remembered().flat === true;
  }

  #toggleFlat = () => {
    remember({ flat: !this.#wantsFlat });
    refresh(); // the lines at the edges change the board's size, so it is laid out anew
  };

  #view = () => {
    const { board, game, views } = this;
    const [line, { count, sentences }] = [this.#line, this.#announced];
    const text = sentences?.map((sentence) => describe(sentence, board.names)).join(" · ");
    const menu = this.#openMenu;
    const rules = async () => openRules(game, await this.ask("rules"));
    const words = line ? tell(line.message, board.names) : "";
    const sitter = this.laid.sitters[line?.seat ?? -1];
    const caption = () => <CaptionLine sitter={sitter} picture={line?.picture} text={words} />;
    const edges = largeScreen.matches ? this.laid.sitters.flatMap(({ edge }) => edge ?? []) : [];
    const isFlat = edges.length > 0 && this.#wantsFlat;
    return (
      <div class={views.footer ? "table with-footer" : "table"} data-flat={isFlat || undefined}>
        <h1 class="unseen">{phrase(`${game.name}-title`)}</h1>
        <div class="bar">
          <IconButton picture="shell/menu" label="game-menu" test="menu" onClick={menu} />
          {views.notice?.() ?? caption()}
          {edges.length > 0 && this.frame?.next !== "over" && (
            <IconButton
              picture="table/flat"
              label="lie-flat"
              aria-pressed={isFlat}
              onClick={this.#toggleFlat}
            />
          )}
          {this.frame && !board.dock && <div class="tools">{views.tools?.()}</div>}
          <IconButton picture="shell/rules" label="rules" onClick={rules} />
        </div>
        {board.view(views.tools?.(), [views.badges?.(), views.overlay?.()])}
        {(isFlat ? edges.filter((edge) => edge !== TOP) : []).map((edge) => (
          <div key={edge} class="edge" data-edge={edge} aria-hidden="true">
            {caption()}
          </div>
        ))}
        <div class="unseen" role="status">
          {text && <p key={count}>{text}</p>}
        </div>
        {views.footer?.()}
      </div>
    );
  };

  /** @param {Laid["names"]} names they are painted on the canvas, in the present language */
  rename(names) {
    this.laid.names = names;
    if (String(this.board.names) !== String(names.map(nameInWords))) this.#redraw();
  }

  /**
   * For a request that changes nothing.
   * @template {keyof Requests} Method
   * @param {Method} method
   */
  ask(method, given = /** @type {Parameters<Requests[Method]>[0]} */ ({})) {
    const ask = () => request(method, given);
    return this.requests.exchange(ask, async (answer) => answer);
  }

  #redraw() {
    /** @param {Frame} frame */
    const use = ({ items, targets }) => {
      this.board.player.show(items);
      this.board.offer(targets);
      refresh();
    };
    const resize = () => request("resize", { size: this.board.measure(), flat: this.#wantsFlat });
    this.step(resize, use).catch(this.onFault);
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest?.("input, dialog")) return;
    const key = shortcutOf(event);
    const tool = document.querySelector(`.tools [aria-keyshortcuts="${CSS.escape(key)}"]`);
    if (event.repeat && !key.startsWith("Arrow") && key !== "Tab") {
      // A key that is held down must not play move after move.
    } else if (key === "t") this.#readTable();
    else if (tool instanceof HTMLElement) tool.click();
    else if (!this.board.pressKey(key)) return;
    event.preventDefault();
  };

  #readTable = async () => {
    const lines = await this.ask("reading");
    openDialog("shell/list", "read-table", () => (
      <ul class="reading">
        {lines.map((phrases, index) => (
          <li key={index}>{describe(phrases, this.board.names)}</li>
        ))}
      </ul>
    ));
    focus(document.querySelector("dialog[open] .dialog-body"));
  };

  #openMenu = () => {
    /** @param {() => void} close */
    const buttons = (close) => {
      /** @type {(id: MessageId, picture: string, act?: () => unknown, gated?: boolean) => ReturnType<View>} */
      const entry = (id, picture, act, gated) => {
        const choose = async () => [close(), (!gated || (await passGate())) && act?.()];
        return act && <Button picture={picture} label={id} onClick={choose} />;
      };
      return (
        <div class="stack">
          {entry("to-menu", "shell/home", () => go(""))}
          {entry("settings", "shell/settings", () => openSettings(this.game))}
          {this.laid.menu.map(([id, picture, gated]) => entry(id, picture, this.acts[id], gated))}
          {entry("read-table", "shell/list", this.#readTable)}
        </div>
      );
    };
    openDialog("shell/menu", "game-menu", buttons);
  };
}
