// Compares two scenes by id, and times the motions between them.
import { atRest, change, leave } from "./motions.js";

/** @import { Item } from "../types.js" */
/** @import { Figure, Motion, Pose } from "./motions.js" */
/** @typedef {{ figure: Figure, earlier?: Figure, motion?: Motion, start: number, leaving?: boolean }} Track */

const LATE_MS = 300;

/** @param {Item} item whose motion decides something, so that the others wait for it */
const isSuspenseful = (item) => item.reveals || item.motion === "tumble" || item.motion === "spin";

/** @param {Figure} figure */
const appearance = ({ item, sprite }) => `${item.box} ${sprite.look}`;

export class Transition {
  /** @type {Track[]} */
  #tracks;

  /**
   * @param {Figure[]} before
   * @param {Figure[]} after
   */
  constructor(before, after) {
    const ids = new Set(after.map(({ item }) => item.id));
    const old = new Map(before.map((figure) => [figure.item.id, figure]));
    const gone = before.filter(({ item }) => !ids.has(item.id) && !item.fleeting);
    this.#tracks = after.map((figure) => {
      // A new item that looks just like a departed one, in its place, is that one renamed.
      const twin = old.has(figure.item.id)
        ? -1
        : gone.findIndex((other) => appearance(other) === appearance(figure));
      const earlier = twin < 0 ? old.get(figure.item.id) : gone.splice(twin, 1)[0];
      const start = figure.item.late ? LATE_MS : 0;
      return { figure, earlier, motion: change(earlier, figure), start };
    });
    const deciding = this.#tracks.filter(({ figure }) => isSuspenseful(figure.item));
    /** How long it is until the outcome can be seen. */
    this.suspense = Math.max(0, ...deciding.map(({ motion }) => motion?.duration ?? 0));
    for (const track of this.#tracks) {
      if (!deciding.includes(track)) track.start = Math.max(track.start, this.suspense);
    }
    for (const figure of gone) {
      this.#tracks.push({
        figure,
        earlier: figure,
        motion: leave(figure),
        start: this.suspense,
        leaving: true,
      });
    }
    this.duration = Math.max(
      0,
      ...this.#tracks.map(({ motion, start }) => (motion ? start + motion.duration : 0)),
    );
  }

  /**
   * @param {number} elapsed in milliseconds
   * @returns {Pose[]} from back to front
   */
  poses(elapsed) {
    return this.#tracks.flatMap(({ figure, earlier, motion, start, leaving }) => {
      if (motion && elapsed < start) return earlier ? [atRest(earlier)] : [];
      if (motion && elapsed < start + motion.duration) {
        return motion.poses((elapsed - start) / motion.duration);
      }
      return leaving || figure.item.fleeting ? [] : [atRest(figure)];
    });
  }
}
