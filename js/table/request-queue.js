// One table's conversation with Python: one thing at a time, and laid again if Python dies.
import { generation, request, withRestart } from "../engine/client.js";

export class RequestQueue {
  /** @type {Promise<unknown> | undefined} a save that goes on behind a frame; nothing overtakes it */
  saving;
  /** @type {{ index: number, is_seen: boolean } | undefined} how far the page has got, if Python has yet to hear */
  progress;

  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #laidIn = 0;

  /**
   * @param {() => Promise<unknown>} layAgain tells a new Python what is on the table
   * @param {AbortSignal} signal
   */
  constructor(layAgain, signal) {
    this.layAgain = layAgain;
    this.signal = signal;
  }

  /**
   * Does some work when all that was queued before it is done.
   * @template Outcome
   * @param {() => Promise<Outcome>} work
   */
  inTurn(work) {
    const outcome = this.#queue.then(work);
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  /**
   * Asks Python, and uses the answer before anything else is asked.
   * @template Answer, Outcome
   * @param {() => Promise<Answer>} ask
   * @param {(answer: Answer) => Promise<Outcome>} use
   */
  exchange(ask, use) {
    return this.inTurn(() => this.askNow(ask).then(use));
  }

  /**
   * For work whose turn has come.
   * @template Answer
   * @param {() => Promise<Answer>} ask
   */
  askNow(ask) {
    return withRestart(async () => {
      await this.saving;
      const current = await generation();
      this.signal.throwIfAborted(); // Python's table may be another screen's by now
      if (this.#laidIn && this.#laidIn !== current) {
        this.progress = undefined;
        await this.layAgain();
        this.signal.throwIfAborted();
      }
      this.#laidIn = current;
      // Python answers in order, so nothing need wait for this. If it dies, `ask` fails too.
      if (this.progress) request("stand_at", this.progress).catch(() => {});
      this.progress = undefined;
      return ask();
    });
  }
}
