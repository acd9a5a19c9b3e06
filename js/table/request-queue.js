// One table's conversation with Python: one thing at a time, and laid again if Python dies.
import { generation, withRestart } from "../engine/client.js";

export class RequestQueue {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #laidIn = 0;
  /** @type {Promise<unknown> | undefined} a save that goes on behind a frame; nothing overtakes it */
  saving;

  /**
   * @param {() => Promise<unknown>} lay tells a new Python what is on the table
   * @param {AbortSignal} signal
   */
  constructor(lay, signal) {
    this.lay = lay;
    this.signal = signal;
  }

  /**
   * Asks, and uses the answer before anything else is asked.
   * @template Answer, Outcome
   * @param {() => Promise<Answer>} ask
   * @param {(answer: Answer) => Promise<Outcome>} use
   * @returns {Promise<Outcome>}
   */
  exchange(ask, use) {
    const askAtTable = async () => {
      await this.saving;
      const current = await generation();
      this.signal.throwIfAborted(); // Python's table may be another screen's by now
      if (this.#laidIn && this.#laidIn !== current) await this.lay();
      this.signal.throwIfAborted();
      this.#laidIn = current;
      return ask();
    };
    const outcome = this.#queue.then(() => withRestart(askAtTable)).then(use);
    this.#queue = outcome.catch(() => {});
    return outcome;
  }
}
