// The time of one timeline: which cues are due, and when it is over. The clock knows no browser.
/** @import { Script } from "../contract.js" */

const HURRY = 4;
const SEEN_MS = 500; // an outcome has been shown once it has been in view for this long
const LEAST_STILL_MS = 900; // for an outcome that is not acted out

export class Clock {
  /** In the timeline's own milliseconds. */
  time = 0;
  hurried = false;
  /** The time waits here, for as long as what follows has not been saved. */
  limit = Infinity;
  #cues;
  #end;
  /** @type {{ real: number, looks: number } | undefined} since the outcome, which nothing hurries */
  #inView;

  /**
   * @param {Script} script
   * @param {boolean} animated if not, the clock starts at the outcome, and without the sounds before it
   */
  constructor({ cues, length }, animated) {
    const outcome = cues.find((cue) => cue.outcome)?.at;
    if (!animated) this.time = outcome ?? 0;
    this.#cues = cues.filter((cue) => !cue.sound || cue.at >= this.time);
    this.#end =
      animated || outcome === undefined ? length : Math.max(length, outcome + LEAST_STILL_MS);
  }

  /**
   * Lets real time pass, and gives the cues that fall due.
   * @param {number} real milliseconds
   * @param {number} slowness
   */
  tick(real, slowness) {
    if (this.#inView) this.#inView.real += real;
    const passed = (real * (this.hurried ? HURRY : 1)) / slowness;
    this.time = Math.min(this.#end, this.limit, this.time + passed);
    const later = this.#cues.findIndex((cue) => cue.at > this.time);
    const due = this.#cues.splice(0, later < 0 ? Infinity : later);
    const outcome = due.find((cue) => cue.outcome);
    if (outcome) this.#inView = { real: 0, looks: outcome.looks ?? 0 };
    return due;
  }

  /**
   * Gives the real milliseconds for which nothing needs the clock: no cue, and not its end.
   * @param {number} time until which nothing moves
   * @param {number} slowness
   */
  realTimeUntil(time, slowness) {
    if (this.time >= this.#end) return Infinity; // only a look is left
    const next = Math.min(time, this.#end, this.#cues[0]?.at ?? Infinity);
    return ((next - this.time) * slowness) / (this.hurried ? HURRY : 1);
  }

  get isSeen() {
    return (this.#inView?.real ?? 0) >= SEEN_MS;
  }

  /** @param {number} lookTime */
  isOver(lookTime) {
    const { real = 0, looks = 0 } = this.#inView ?? {};
    return this.time >= this.#end && real >= looks * lookTime;
  }
}
