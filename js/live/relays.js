// The connections to the site's relays. Any one that works is enough, and each mends itself.
import { connect } from "mqtt";
import { relayUrls } from "../site.js";
import { cipherFor } from "./cipher.js";

/**
 * @typedef {object} Listener
 * @property {(payload: string) => void} onMessage
 * @property {() => void} onConnect
 * @property {string} [leaving] what a relay passes on when a connection ends
 */

const RETRY_MS = 1000;
// While another relay works, or there is no network. Browsers delay connections after many failures.
const SELDOM_MS = 15_000;
const SILENCE_MS = 10_000; // this device's own notes come back sooner, unless the socket is dead
const GLANCE_MS = 1500;

export class RelayConnection {
  /** @type {Set<import("mqtt").MqttClient>} those that are subscribed */
  #clients = new Set();
  /** @type {Map<string, number>} by relay, the timer of its next try */
  #retries = new Map();
  /** Since when no relay has been reached, as `performance.now()` counts. */
  downSince = performance.now();

  /**
   * @param {{ secret: string, round: number }} game
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(game, listener, signal) {
    this.cipher = cipherFor(game);
    this.listener = listener;
    this.signal = signal;
    for (const url of relayUrls) this.#connect(url);
    addEventListener("online", () => this.#retryAll(), { signal });
  }

  get isUp() {
    return this.#clients.size > 0;
  }

  /** @param {[payload: string, retain: boolean]} message it is lost while no relay is reached */
  send([payload, retain]) {
    const sealed = /** @type {Buffer} */ (this.cipher.seal(payload));
    for (const client of this.#clients) client.publish(this.cipher.topic, sealed, { retain });
  }

  #retryAll() {
    for (const url of [...this.#retries.keys()]) this.#connect(url);
  }

  /** @param {string} url */
  #connect(url) {
    clearTimeout(this.#retries.get(url));
    this.#retries.delete(url);
    if (this.signal.aborted) return;
    const [{ topic }, { leaving, onConnect, onMessage }] = [this.cipher, this.listener];
    const attempt = new AbortController();
    const { signal } = attempt;
    const { protocol, hostname, port, pathname } = new URL(url);
    const client = connect({
      protocol: protocol === "wss:" ? "wss" : "ws",
      hostname,
      port: Number(port),
      path: pathname,
      clientId: `b${crypto.getRandomValues(new Uint32Array(2)).join("")}`,
      reconnectPeriod: 0,
      connectTimeout: SILENCE_MS,
      timerVariant: "native", // the default starts a worker that the page's policy refuses
      will: leaving
        ? { topic, payload: /** @type {Buffer} */ (this.cipher.seal(leaving)) }
        : undefined,
    });
    let watchdog = 0;
    const end = (atOnce = false) => {
      if (signal.aborted) return;
      attempt.abort();
      clearTimeout(watchdog);
      if (this.#clients.delete(client) && !this.isUp) {
        this.downSince = performance.now();
        this.#retryAll();
      }
      // On leaving, what has been sent still goes out.
      client.end(!(this.signal.aborted && client.connected));
      const pause = this.isUp || !navigator.onLine ? SELDOM_MS : RETRY_MS;
      this.#retries.set(
        url,
        window.setTimeout(() => this.#connect(url), atOnce ? 0 : pause),
      );
    };
    /** @param {number} time */
    const expectWithin = (time) => {
      clearTimeout(watchdog);
      if (!signal.aborted) watchdog = window.setTimeout(end, time, true);
    };
    client.on("error", () => end()).on("close", () => end());
    client.on("connect", () =>
      client.subscribe(topic, (error) => {
        if (error || signal.aborted) return end();
        this.#clients.add(client);
        onConnect();
      }),
    );
    client.on("message", (_topic, message) => {
      // A hidden page sends its notes too seldom for their silence to mean anything.
      expectWithin(document.hidden ? 10 * SILENCE_MS : SILENCE_MS);
      const payload = this.cipher.open(message);
      if (payload) onMessage(payload);
    });
    expectWithin(SILENCE_MS);
    // A socket that died in sleep, or with the network, may look open for a minute.
    const doubt = () => !document.hidden && [expectWithin(GLANCE_MS), onConnect()];
    document.addEventListener("visibilitychange", doubt, { signal });
    addEventListener("online", () => end(true), { signal });
    const leave = () => [leaving && this.send([leaving, false]), end()];
    this.signal.addEventListener("abort", leave, { signal });
  }
}
