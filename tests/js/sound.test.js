import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { render } from "../../js/sound/synth.js";

const RATE = 24000;
const recipes = JSON.parse(readFileSync(new URL("../../assets/sounds.json", import.meta.url)));
const sounds = Object.entries(recipes).map(([name, recipe]) => [name, render(recipe, RATE)]);

const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** A first-order high-pass filter, by the bilinear transform. */
function highPass(samples, hz) {
  const warped = Math.tan((Math.PI * hz) / RATE);
  let last = 0;
  return samples.map((sample, at) => {
    last = (sample - (samples[at - 1] ?? 0) + (1 - warped) * last) / (1 + warped);
    return last;
  });
}

/** The highest reading of a sound level meter: A-weighting's bass poles, and its "fast" needle. */
function decibels(samples) {
  let [needle, most] = [0, 0];
  for (const sample of [20.6, 20.6, 107.7, 737.9].reduce(highPass, samples)) {
    needle += (sample ** 2 - needle) / (0.125 * RATE);
    most = Math.max(most, needle);
  }
  return 10 * Math.log10(most);
}

const cycles = (samples) => samples.filter((now, at) => now > 0 && samples[at - 1] <= 0).length;

for (const [name, samples] of sounds) {
  test(`${name} has headroom, and begins and ends without a click`, () => {
    assert.ok(peak(samples) > 0.05 && peak(samples) < 0.61, `peak ${peak(samples)}`);
    assert.ok(peak(samples.subarray(0, 2)) < 0.02);
    assert.ok(peak(samples.subarray(-RATE / 1000)) < 0.01);
  });

  test(`${name} survives a loudspeaker without bass`, () => {
    const lost = decibels(samples) - decibels([300, 300].reduce(highPass, samples));
    assert.ok(lost < 5, `${lost} dB`);
  });
}

test("all sounds are about equally loud", () => {
  const levels = sounds.map(([, samples]) => decibels(samples));
  const spread = Math.max(...levels) - Math.min(...levels);
  assert.ok(spread < 3, `${spread} dB`);
});

test("a strike has its time and pitch at any sample rate", () => {
  const octave = { layers: [{ ms: 500, at: [0, 1000], notes: [0, 12], hz: [440], partials: [1] }] };
  for (const rate of [RATE, 44100]) {
    const samples = render(octave, rate);
    const half = (n) => samples.subarray((n * rate) / 2, ((n + 1) * rate) / 2);
    assert.deepEqual([0, 1, 2].map(half).map(cycles), [220, 0, 440]);
  }
});

test("a resonance gives noise its pitch", () => {
  const samples = render({ layers: [{ ms: 1000, bands: [[1500]], q: 40 }] }, RATE);
  assert.ok(Math.abs(cycles(samples) - 1500) < 75, `${cycles(samples)} Hz`);
});
