// The frames of one table. Python answers with a run of them, up to the next decision. The run's
// moves are stored once, and afterwards only a marker of how far they have been seen.
import { request } from "../engine/client.js";
import { afterNextFrame, isAnimated, isInstant } from "./pace.js";
import { complete } from "./playback.js";
import { RequestQueue } from "./request-queue.js";

/** @import { Frame, Run, Target } from "../contract.js" */
/** @typedef {Record<string, unknown>} Writes */
/** @typedef {() => Promise<Run>} Ask */

export class Feed {
  /** @type {Frame | undefined} the frame on show */
  frame;
  /** @type {(writes: Writes) => Promise<void>} */
  onSave = async () => {};
  /** Whether the pace `instant` goes straight to the last frame of a run. */
  skims = false;
  /** @type {Writes | null} the last marker that was stored, from which a new Python goes on */
  marker = null;

  /** @type {Frame[]} */
  #run = [];
  #index = 0;
  /** @type {Writes | null} the marker that is to be stored when the frame on show has been seen */
  #due = null;
  /** @type {Promise<unknown>} */
  #stored = Promise.resolve();
  /** @type {Map<string, { run: Run, instant: boolean }>} by target, what a tap will lead to */
  #rehearsed = new Map();

  /**
   * @param {import("./playback.js").Playback} playback
   * @param {() => Promise<unknown>} layAgain tells a new Python what is on the table
   */
  constructor(playback, layAgain) {
    this.playback = playback;
    this.requests = new RequestQueue(() => {
      this.#run = []; // the new Python does not know these frames
      this.#rehearsed.clear();
      return layAgain();
    }, playback.signal);
  }

  /**
   * Asks Python for a run, saves what has changed, and has its first frame ready for showing.
   * @param {Ask} ask
   * @param {(frame: Frame) => void} [use] called before anything else is asked
   */
  step(ask, use) {
    return this.requests.exchange(ask, async (run) => {
      const frame = await this.#begin(run);
      use?.(frame);
      return frame;
    });
  }

  /** Has the frame after the one on show ready. Python is asked only if the run is at its end. */
  next() {
    return this.requests.inTurn(async () => {
      this.saw();
      await this.requests.saving;
      if (this.#index + 1 < this.#run.length) return this.#goTo(this.#index + 1);
      return this.#begin(await this.requests.askNow(() => request("advance", {})));
    });
  }

  /** The game has gone on elsewhere, so the frames after the one on show no longer hold. */
  dropUnshown() {
    this.#run = this.#run.slice(0, this.#index + 1);
  }

  /** Notes that the outcome on show has been seen, and so is never shown again. */
  saw() {
    if (!this.#due) return;
    this.marker = this.#due;
    this.#due = null;
    if (this.#run.length) this.requests.progress = { index: this.#index, is_seen: true };
    this.#store(this.marker).catch((error) => this.playback.onFault(error));
  }

  /** Settles when all that was to be stored has been. */
  whenStored() {
    return this.#stored;
  }

  /** @param {Writes} writes a save, with what belongs to it */
  save(writes) {
    this.#rehearsed.clear();
    return this.#store(writes);
  }

  /**
   * Works a tap out while the finger is still down, and paints what it will first show.
   * A fault is left for the tap to meet.
   * @param {Target} target
   * @param {AbortSignal} until
   */
  async rehearse({ id: tapped, action }, until) {
    const instant = isInstant();
    const ask = async () => {
      if (!action || until.aborted || this.#rehearsed.has(tapped)) return undefined;
      return request("rehearse", { action, tapped, instant });
    };
    /** @param {Run | undefined} run */
    const use = async (run) => {
      if (!run) return;
      this.#rehearsed.set(tapped, { run, instant });
      this.#complete(run);
      const frame = run.frames[this.#firstShown(run.frames, 0)];
      await this.playback.load(frame);
      if (!until.aborted) this.playback.board.player.warmUp(frame.items, frame.timeline);
    };
    await this.requests.exchange(ask, use).catch(() => {});
  }

  /**
   * Plays a target's action. If Python dies before it hears of that, it is laid again from the save.
   * @param {Target} target
   */
  play({ id: tapped, action }) {
    return this.step(async () => {
      const { run, instant = isInstant() } = this.#rehearsed.get(tapped) ?? {};
      if (!run || !action) return request("play", { action, tapped, instant });
      request("confirm", { action, tapped, instant }).catch(() => {});
      return run;
    });
  }

  /** @param {Run} run */
  async #begin(run) {
    // Motion that gives nothing away begins first, and the move is saved meanwhile.
    const mayBegin = run.frames[0].leadIn && isAnimated();
    if (mayBegin && run.writes) this.#stored = this.#stored.then(afterNextFrame);
    const saving = run.writes ? this.save(run.writes) : undefined;
    this.#rehearsed.clear();
    this.#complete(run);
    this.#run = run.frames;
    this.#index = 0;
    this.requests.progress = undefined; // it may still tell of the last run
    if (run.writes) this.marker = null;
    this.requests.saving = mayBegin ? saving : undefined;
    if (!mayBegin) {
      const first = run.frames[this.#firstShown(run.frames, 0)];
      await Promise.all([saving, this.playback.load(first)]);
    }
    return this.#goTo(0);
  }

  /** @param {number} from an index in the run */
  async #goTo(from) {
    const index = this.#firstShown(this.#run, from);
    const frame = this.#run[index];
    const skimmed = this.#run.slice(from, index);
    await this.playback.prepare(frame, frame.cards);
    this.frame = frame;
    this.#index = index;
    this.#due = frame.marker ?? skimmed.findLast(({ marker }) => marker)?.marker ?? null;
    if (index) this.requests.progress = { index, is_seen: false };
    for (const { timeline } of skimmed) this.playback.follow(timeline.cues);
    return frame;
  }

  /**
   * @param {Frame[]} frames
   * @param {number} from
   */
  #firstShown(frames, from) {
    return this.skims && isInstant() ? frames.length - 1 : from;
  }

  /** @param {Run} run */
  #complete({ frames }) {
    for (const [index, frame] of frames.entries()) complete(frame, frames[index - 1] ?? this.frame);
  }

  /** @param {Writes} writes they are stored after all earlier ones */
  #store(writes) {
    const storing = this.#stored.then(() => this.onSave(writes));
    this.#stored = storing.catch(() => {});
    return storing;
  }
}
