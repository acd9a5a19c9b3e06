// Tells Python what happens on some of the relay's channels, and does what it answers.
import { storage } from "../store/store.js";
import { Relays } from "./relays.js";

/** @import { Outgoing } from "../contract.js" */
/** @typedef {{ channels: string[], send: Outgoing[], wake: number | null, farewells?: Outgoing[] }} Update */
/** @typedef {{ heard?: [channel: string, payload: string] }} News */

const AFTER_FAULT_S = 30;

/** @type {{ last?: Update, wake: (news?: News) => void }[]} */
const loops = [];
const relays = new Relays((heard) => {
  for (const loop of loops) {
    if (!heard || loop.last?.channels.includes(heard[0])) loop.wake({ heard });
  }
});
const wakeAll = () => {
  for (const loop of loops) loop.wake();
};

for (const tap of ["pointerdown", "click"]) addEventListener(tap, () => relays.retry(), true);
document.addEventListener("visibilitychange", wakeAll);
addEventListener("pagehide", fallSilent);
addEventListener("pageshow", wakeAll);
storage.addEventListener("shared", () => document.hidden || wakeAll());

function fallSilent() {
  relays.send(loops.flatMap(({ last }) => last?.farewells ?? []));
  relays.follow([]);
}

/**
 * @template {News} Event
 * @template {Update} Answer
 */
export class Loop {
  /** @type {Answer | undefined} */
  last;
  /** @type {Promise<unknown>} no step begins before it has settled */
  queue = Promise.resolve();
  /** @type {Set<(update: Answer) => void>} */
  #listeners = new Set();
  #timer = 0;
  #isWaiting = false;
  #ask;

  /** @param {(event: Event | News, subscribed: Record<string, number>) => Promise<Answer>} ask */
  constructor(ask) {
    this.#ask = ask;
    loops.push(this);
  }

  /**
   * A step that fails is made up for by a later one.
   * @param {Event | News} [event]
   */
  wake = (event = {}) => {
    const isPlain = Object.values(event).every((value) => value === undefined);
    if (!(isPlain && this.#isWaiting)) this.tell(event).catch(() => {});
  };

  /** @param {Event | News} event */
  tell(event) {
    this.#isWaiting = true;
    const telling = this.queue.then(() => this.#step(event));
    this.queue = telling.catch(() => this.#wakeIn(AFTER_FAULT_S));
    return telling;
  }

  /**
   * Tells a listener of each answer, until the signal is aborted.
   * @param {(update: Answer) => void} listener
   * @param {AbortSignal} [signal]
   */
  listen(listener, signal) {
    if (!signal?.aborted) this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** @param {Event | News} event */
  async #step(event) {
    this.#isWaiting = false;
    const update = await this.#ask(event, relays.subscribed);
    this.last = update;
    if (!document.hidden) relays.follow(loops.flatMap(({ last }) => last?.channels ?? []));
    relays.send(update.send);
    if (document.hidden) fallSilent();
    this.#wakeIn(update.wake);
    for (const listener of this.#listeners) listener(update);
    return update;
  }

  /** @param {number | null} seconds */
  #wakeIn(seconds) {
    clearTimeout(this.#timer);
    if (seconds !== null && !document.hidden)
      this.#timer = window.setTimeout(() => this.wake(), 1000 * seconds);
  }
}
