// Makes a sound's samples from its recipe.
/**
 * @typedef {object} Layer one note or noise, struck once or several times
 * @property {number} ms how long it lasts
 * @property {number[]} [at] when it is struck, in ms
 * @property {number[]} [notes] semitones by which to shift each strike, repeating
 * @property {number} [gain] of the first strike's peak
 * @property {number} [fade] of each strike against the one before
 * @property {number} [rise] ms to full strength
 * @property {number} [decay] 0 holds, 6 is a knock
 * @property {number[]} [hz] the pitches that it glides through; noise if there are none
 * @property {number[]} [partials] multiples of the pitch; without them it buzzes, like a voice
 * @property {number[]} [vibrato] hertz, and depth as a share of the pitch
 * @property {number[]} [flutter] hertz, and depth as a share of the strength
 * @property {number[][]} [bands] resonances, each as the hertz that it glides through
 * @property {number} [q] how narrow they are
 * @typedef {{ layers: Layer[], tune?: boolean }} Recipe
 */

const LOUDNESS = 0.055;
const HIGHEST_PEAK = 0.6;
const BLOCK = 32; // samples for which a pitch is held
const TURN = 2 * Math.PI;
const SINE = Float32Array.from({ length: 4096 }, (_, i) => Math.sin((TURN * i) / 4096));

/** @type {(stops: number[], share: number) => number} */
function glide(stops, share) {
  const place = share * (stops.length - 1);
  const from = stops[Math.floor(place)];
  return from * (stops[Math.ceil(place)] / from) ** (place % 1);
}

/** @param {Float32Array} samples */
function peak(samples) {
  let most = 0;
  for (let i = 0; i < samples.length; i++) most = Math.max(most, Math.abs(samples[i]));
  return most;
}

/** @type {(out: Float32Array, seed: number) => void} duller than white noise, which hisses */
function noise(out, seed) {
  for (let i = 1; i < out.length; i++) {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    out[i] = seed / 2 ** 31 + 0.6 * out[i - 1];
  }
}

/** @type {(out: Float32Array, steps: Float32Array) => void} a sawtooth, rounded against aliasing */
function buzz(out, steps) {
  for (let i = 0, phase = 0; i < out.length; phase += steps[i++]) {
    const saw = 2 * (phase % 1) - 1;
    const edge = Math.max(0, 1 - (1 - Math.abs(saw)) / (2 * steps[i]));
    out[i] = saw - Math.sign(saw) * edge * edge;
  }
}

/**
 * As in wood and metal, the higher a partial's rank, the weaker it is and the sooner it dies.
 * @type {(out: Float32Array, steps: Float32Array, multiple: number, rank: number) => void}
 */
function addPartial(out, steps, multiple, rank) {
  const kept = Math.exp((-3 * rank) / out.length);
  for (let i = 0, phase = 0, level = 0.6 ** rank; i < out.length; i++, level *= kept) {
    out[i] += level * SINE[Math.floor(phase * SINE.length) % SINE.length];
    phase += steps[i] * multiple;
  }
}

/**
 * A state-variable filter, which stays stable while it is swept.
 * @type {(out: Float32Array, input: Float32Array, steps: Float32Array, q: number) => void}
 */
function addResonance(out, input, steps, q) {
  for (let i = 0, tuning = 0, band = 0, low = 0; i < out.length; i++) {
    if (i % BLOCK === 0) tuning = Math.tan(Math.PI * steps[i]);
    const passed = (band + tuning * (input[i] - low)) / (1 + tuning * (tuning + 1 / q));
    band = 2 * passed - band;
    low += 2 * tuning * passed;
    out[i] += passed;
  }
}

/** @type {(out: Float32Array, rising: number, decay: number, step: number, dip: number) => void} */
function envelop(out, rising, decay, step, dip) {
  const kept = Math.exp(-decay / out.length);
  for (let i = 0, level = 1; i < out.length; i++, level *= kept) {
    const edges = Math.min(1, i / rising, (3 * (out.length - 1 - i)) / out.length);
    const flutter = SINE[Math.floor((i * step * SINE.length) / 2) % SINE.length];
    out[i] *= level * edges * (1 - dip * flutter * flutter);
  }
}

/** @type {(layer: Layer, shift: number, seed: number, rate: number) => Float32Array} */
function strike(layer, shift, seed, rate) {
  const { hz, partials, bands, q = 4, rise = 2, decay = 0, flutter = [0, 0] } = layer;
  const raw = new Float32Array((layer.ms * rate) / 1000);
  /** @param {number[]} stops in hertz, which become cycles a sample */
  const sweep = (stops, vibrato = [0, 0]) => {
    const steps = new Float32Array(raw.length);
    for (let i = 0; i < raw.length; i += BLOCK) {
      const bend = shift * (1 + vibrato[1] * Math.sin((TURN * vibrato[0] * i) / rate));
      steps.fill((glide(stops, i / raw.length) * bend) / rate, i, i + BLOCK);
    }
    return steps;
  };
  const steps = hz && sweep(hz, layer.vibrato);
  if (!steps) noise(raw, seed);
  else if (!partials) buzz(raw, steps);
  else for (const [rank, multiple] of partials.entries()) addPartial(raw, steps, multiple, rank);
  const out = bands ? new Float32Array(raw.length) : raw;
  for (const stops of bands ?? []) addResonance(out, raw, sweep(stops), q);
  envelop(out, (rise * rate) / 1000, decay, flutter[0] / rate, flutter[1]);
  return out;
}

/** @type {(out: Float32Array, input: Float32Array, level: number) => void} */
function add(out, input, level) {
  for (let i = 0; i < input.length; i++) out[i] += level * input[i];
}

/**
 * Of the loudest fifth of a second, without the bass that a phone cannot play.
 * @type {(samples: Float32Array, rate: number) => number}
 */
function loudness(samples, rate) {
  const [span, sums] = [Math.round(rate / 5), new Float64Array(samples.length + 1)];
  let [bass, most] = [0, 0];
  for (let i = 0; i < samples.length; i++) {
    sums[i + 1] = sums[i] + (samples[i] - bass) ** 2;
    bass += ((samples[i] - bass) * TURN * 700) / (rate + TURN * 700);
    most = Math.max(most, sums[i + 1] - sums[Math.max(0, i + 1 - span)]);
  }
  return Math.sqrt(most / span);
}

/** @type {(recipe: Recipe, sampleRate: number) => Float32Array<ArrayBuffer>} */
export function render({ layers }, rate) {
  const length = Math.max(...layers.map(({ at = [0], ms }) => Math.max(...at) + ms));
  const mix = new Float32Array(Math.ceil((length * rate) / 1000));
  for (const layer of layers) {
    const { at = [0], notes = [0], gain = 1, fade = 1 } = layer;
    for (const [n, ms] of at.entries()) {
      const samples = strike(layer, 2 ** (notes[n % notes.length] / 12), ms + 1, rate);
      add(mix.subarray((ms * rate) / 1000), samples, (gain * fade ** n) / peak(samples));
    }
  }
  const out = new Float32Array(mix.length);
  add(out, mix, Math.min(LOUDNESS / loudness(mix, rate), HIGHEST_PEAK / peak(mix)));
  return out;
}
