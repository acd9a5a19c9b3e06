// Plays the sounds of assets/sounds.json, each a little differently every time.
import data from "../../assets/sounds.json" with { type: "json" };
import { betweenTaps } from "../page/taps.js";
import { setting } from "../store/settings.js";
import { render } from "./synth.js";

const SAMPLE_RATE = 24000;
// The limiter takes sums up to this size. It leaves one sound alone, and rounds a pile-up off.
const RANGE = 4;
const SOFT_LIMIT = Float32Array.from({ length: 513 }, (_, index) => {
  const sum = RANGE * (index / 256 - 1);
  return sum / (1 + (sum / 0.95) ** 6) ** (1 / 6);
});

/** @type {Record<string, import("./synth.js").Recipe>} */
const recipes = data;
/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();
/** @type {{ audio: AudioContext, limiter: WaveShaperNode } | undefined} */
let output;

/** @type {(task: () => void) => unknown} Safari has no idle callbacks */
const whenIdle = (task) => (globalThis.requestIdleCallback ?? ((it) => setTimeout(it, 60)))(task);
/** @param {number} spread */
const aboutOne = (spread) => 1 + spread * (2 * Math.random() - 1);

/** @param {string} name */
function prepare(name) {
  if (buffers.has(name)) return;
  const samples = render(recipes[name], SAMPLE_RATE);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  buffers.set(name, buffer);
}

async function prepareTheRest() {
  await betweenTaps();
  const name = Object.keys(recipes).find((each) => !buffers.has(each));
  if (!name || setting("sound") === "off") return;
  prepare(name);
  whenIdle(prepareTheRest);
}

/** Audio may only start in a gesture, and iOS stops it again after any interruption. */
export function wakeSound() {
  if (setting("sound") === "off" || typeof AudioContext !== "function") return;
  if (!output) {
    const audio = new AudioContext();
    output = { audio, limiter: new WaveShaperNode(audio, { curve: SOFT_LIMIT }) };
    output.limiter.connect(audio.destination);
    whenIdle(prepareTheRest);
  }
  if (output.audio.state !== "running") output.audio.resume().catch(() => {});
}

// After a switch of apps, iOS may call a context running that stays silent. The next tap makes one.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  output?.audio.close().catch(() => {});
  output = undefined;
});

/** @param {string} name */
export function playSound(name) {
  if (setting("sound") === "off" || output?.audio.state !== "running") return;
  if (!buffers.has(name)) {
    // In a task of its own, so that the tap is answered first.
    setTimeout(() => {
      prepare(name);
      playSound(name);
    });
    return;
  }
  // Tunes vary less, so that one is in tune with the next.
  const playbackRate = aboutOne(recipes[name].tune ? 0.004 : 0.05);
  const sound = new AudioBufferSourceNode(output.audio, {
    buffer: buffers.get(name),
    playbackRate,
  });
  const volume = new GainNode(output.audio, { gain: aboutOne(0.12) / RANGE });
  sound.connect(volume).connect(output.limiter);
  sound.start();
}
