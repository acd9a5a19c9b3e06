// Plays one timeline at a time on the canvas.
import { poser, STILL } from "../render/poses.js";
import { Renderer } from "../render/renderer.js";
import { Clock } from "./clock.js";
import { isAnimated, isInstant, isWatched, lookTime, slowness, watched } from "./pace.js";

/** @import { Cue, Item, Script } from "../contract.js" */
/** @import { Pose } from "../render/poses.js" */
/**
 * @typedef {object} Audience
 * @property {(cues: Cue[]) => void} onCues
 * @property {() => void} [onSeen] told when the outcome has been in view for long enough to count
 * @property {number} [lookTime] in place of the setting's
 * @property {boolean} [idle] it is drawn less often
 * @property {{ time: number, until: Promise<unknown> }} [wait] it goes no further, until then
 */

const LONGEST_STEP_MS = 250; // a stall must not swallow what should have been seen
const IDLE_GAP_MS = 35; // even a frame that draws nothing costs, so those between are not asked for
const FRAME_MS = 17;
const LET_GO_MS = 180;

export class Player {
  renderer = new Renderer();
  /** @type {Item[]} the still picture */
  items = [];
  /** @type {(time: number) => Pose[]} */
  #poses = () => [];
  #clock = new Clock(STILL, true);
  #run = new AbortController();
  /** @type {{ id: string, x: number, y: number, letGoAt?: number } | undefined} */
  #held;

  /** @type {(items: Item[], script: Script) => void} paints, unseen, what `play` would draw first */
  warmUp(items, script) {
    const poses = poser(items, isAnimated() ? script : STILL);
    for (const time of isAnimated() ? [0, FRAME_MS] : [0]) this.renderer.warmUp(poses(time));
  }

  /**
   * Draws the first moment at once. Settles at the end, and never if another takes its place.
   * @type {(items: Item[], script: Script, audience: Audience) => Promise<void>}
   */
  play(items, script, { onCues, onSeen, idle, lookTime: look, wait }) {
    this.stop();
    const run = new AbortController();
    const [clock, animated] = [new Clock(script, isAnimated()), isAnimated()];
    [this.#run, this.#clock] = [run, clock];
    clock.limit = wait?.time ?? Infinity;
    wait?.until.then(
      () => Object.assign(clock, { limit: Infinity }),
      () => run.abort(),
    );
    this.show(items, animated ? script : STILL);
    if (isInstant()) {
      onCues(script.cues);
      return watched(0, run.signal).then(() => run.abort());
    }
    return new Promise((resolve) => {
      let last = 0;
      const resume = () => {
        last = performance.now();
        tick(last);
      };
      /** @type {(now: number) => unknown} */
      const tick = (now) => {
        if (run.signal.aborted) return;
        if (!isWatched()) return watched(0, run.signal).then(resume);
        const [before, wasSeen] = [clock.time, clock.isSeen];
        const due = clock.tick(Math.min(Math.max(0, now - last), LONGEST_STEP_MS), slowness());
        const over = clock.isOver(look ?? lookTime());
        last = now;
        if (animated && clock.time > before) this.draw();
        if (due.length) onCues(due);
        if (clock.isSeen && !wasSeen) onSeen?.();
        if (!over && idle) return setTimeout(requestAnimationFrame, IDLE_GAP_MS, tick);
        if (!over) return requestAnimationFrame(tick);
        run.abort();
        resolve();
      };
      resume();
    });
  }

  /** @type {(items: Item[], script?: Script) => void} the clock runs on, if it is running */
  show(items, script = STILL) {
    this.items = items;
    this.#poses = poser(items, script);
    this.draw();
  }

  stop() {
    this.#run.abort();
  }

  hurry() {
    this.#clock.hurried = true;
  }

  /** @type {(id: string, x: number, y: number) => void} an item follows a finger, by this much */
  hold(id, x, y) {
    this.#held = { id, x, y };
    this.draw();
  }

  /** It glides back into whatever the timeline has it do. */
  letGo() {
    const held = this.#held;
    if (!held) return;
    held.letGoAt = performance.now() - (isAnimated() ? 0 : LET_GO_MS);
    const glide = () => {
      if (this.#held !== held) return;
      if (this.#grip() === 0) this.#held = undefined;
      this.draw();
      requestAnimationFrame(glide);
    };
    glide();
  }

  draw() {
    const poses = this.#poses(this.#clock.time);
    if (!this.#held) return this.renderer.draw(poses);
    const [{ id, x, y }, grip] = [this.#held, this.#grip()];
    const lifted = poses
      .filter((pose) => pose.root === id)
      .map((pose) => {
        const [a, b, c, d, e, f] = pose.matrix;
        return /** @type {Pose} */ ({ ...pose, matrix: [a, b, c, d, e + grip * x, f + grip * y] });
      });
    this.renderer.draw([...poses.filter((pose) => pose.root !== id), ...lifted]);
  }

  #grip() {
    const since = performance.now() - (this.#held?.letGoAt ?? Infinity);
    return Math.min(1, Math.max(0, 1 - since / LET_GO_MS));
  }
}
