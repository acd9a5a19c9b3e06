// Plays Python's shots on a board, and follows their cues: sounds, the voice, the line, and words
// for a screen reader. Tables, endings, maps and the burrow all use it.
import { refresh } from "../page/screen.js";
import { describe, tell } from "../page/words.js";
import { playSound } from "../sound/player.js";
import { speak } from "../sound/voice.js";
import { Board } from "./board.jsx";
import { isInstant } from "./pace.js";

/** @import { Cue, Line, Message, Rect, Shot } from "../contract.js" */
/** @import { Audience } from "./player.js" */

/**
 * Gives a shot the items that Python left out, since the shot before has them.
 * @param {Shot} shot
 * @param {Shot | undefined} before
 */
export function complete(shot, before) {
  const known = new Map([...(before?.items ?? []), ...shot.items].map((item) => [item.id, item]));
  shot.items = shot.order.flatMap((id) => known.get(id) ?? []);
}

export class Playback {
  board = new Board();
  /** @type {Line | undefined} */
  line;
  /** @type {(error: unknown) => void} told of a failure that nobody is waiting for */
  onFault = () => {};

  /** @type {Message[][]} only the latest, so that a screen reader cannot look up what is hidden */
  #sentences = [];
  #announcements = 0;

  /** @param {AbortSignal} signal aborted when the screen is left */
  constructor(signal) {
    this.signal = signal;
  }

  /** @returns {Promise<never>} for a screen that runs until it is left: rejected by a fault */
  untilFault() {
    return new Promise((_, reject) => {
      this.onFault = reject;
    });
  }

  /** The words of the line. */
  get words() {
    return this.line ? tell(this.line.message, this.board.names) : "";
  }

  /** What a screen reader is told. The count tells the same words apart when they come again. */
  get announcement() {
    return { count: this.#announcements, text: this.read(this.#sentences) };
  }

  /** @param {Message[][]} sentences */
  read(sentences) {
    return sentences.map((sentence) => describe(sentence, this.board.names)).join(" · ");
  }

  /** Clears the line, and what a screen reader finds. */
  forgetWords() {
    this.line = undefined;
    this.#sentences = [];
  }

  /** @param {Shot} shot its pictures are loaded, all in one go */
  load({ items, timeline, backdrop }) {
    return this.board.player.renderer.prepare([...(backdrop?.[0] ?? []), ...items], timeline);
  }

  /**
   * Has all ready for playing a shot, and paints its backdrop if it has one.
   * @param {Shot} shot
   * @param {(Rect | null)[] | null} [cards] by seat, the player's card
   */
  async prepare(shot, cards) {
    await this.load(shot);
    this.signal.throwIfAborted();
    if (shot.backdrop) await this.board.reset(shot.backdrop, cards ?? []);
    if (this.signal.aborted) this.board.player.renderer.release();
    this.signal.throwIfAborted();
  }

  /**
   * Settles at the shot's end, and never if another takes its place.
   * @param {Shot} shot that has been prepared
   * @param {{ isUnasked?: boolean } & Omit<Audience, "onCues">} [how]
   */
  play({ items, timeline }, { isUnasked, ...audience } = {}) {
    /** @param {Cue[]} cues */
    const onCues = (cues) => this.follow(cues, isUnasked);
    return this.board.player.play(items, timeline, { ...audience, onCues });
  }

  /**
   * @param {Cue[]} cues that have fallen due
   * @param {boolean} [isUnasked] the next move plays itself, so the voice does not ask for it
   */
  follow(cues, isUnasked = false) {
    for (const { sound, pitch, voice, asks, line, announce } of cues) {
      if (sound && !isInstant()) playSound(sound, pitch);
      if (voice && !(asks && isUnasked)) speak(voice, { names: this.board.names });
      if (line) this.line = line;
      if (announce) {
        this.#sentences = announce;
        this.#announcements++;
      }
      // For each cue, so that a screen reader is told of every event even if they come at once.
      if (line || announce) refresh();
    }
  }
}
