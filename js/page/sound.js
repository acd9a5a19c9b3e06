// Small sounds, made on the spot from a few notes each.
import { setting } from "../store/settings.js";

/** @typedef {[start: number, pitch: number, length: number, glideTo?: number]} Note seconds and hertz */

/** @type {(pitches: number[], gap: number, length: number) => Note[]} */
const run = (pitches, gap, length) => pitches.map((pitch, index) => [index * gap, pitch, length]);

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  step: [
    [0, 330, 0.09, 440],
    [0.24, 220, 0.07],
  ],
  flip: [[0, 420, 0.08, 760]],
  roll: run([210, 290, 180, 260, 200, 150], 0.085, 0.05),
  spin: Array.from({ length: 12 }, (_, tick) => [(tick / 11) ** 2 * 1.15, 880, 0.025]),
  good: run([523, 784], 0.11, 0.22),
  point: run([988, 1319], 0.08, 0.25),
  miss: run([392, 330], 0.16, 0.26),
  drop: [[0, 330, 0.4, 165]],
  refuse: run([196, 196], 0.12, 0.08),
  hint: run([784, 988, 1175], 0.07, 0.2),
  prize: run([523, 659, 784, 1047], 0.1, 0.3),
  win: [...run([523, 523, 659, 784, 659, 784], 0.14, 0.2), [0.9, 1047, 0.8], [0.9, 659, 0.8]],
};

/** @type {AudioContext | undefined} */
let audio;

/** Audio may only start in a gesture, and iOS stops it again after any interruption. */
export function wakeSound() {
  if (setting("sound") === "off" || typeof AudioContext !== "function") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {string | null} name */
export function playSound(name) {
  if (!name || setting("sound") === "off" || audio?.state !== "running") return;
  for (const [offset, pitch, length, glideTo] of SOUNDS[name]) {
    const start = audio.currentTime + offset;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(pitch, start);
    tone.frequency.exponentialRampToValueAtTime(glideTo ?? pitch, start + length);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.22, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
