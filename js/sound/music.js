// Plays the piece that belongs to the screen, quietly, and gives way to the voice and to thought.
import { download } from "../offline/download.js";
import { site } from "../site.js";
import { setting, settings } from "../store/settings.js";
import { runningAudio } from "./player.js";
import { speech } from "./voice.js";

const FADE_S = 0.4; // a time constant, so a fade takes about three times as long
const DUCK_S = 0.08;
const LEFT_ALONE_MS = 60_000;
const UNDER_VOICE = 0.4;
const THIN = { gain: 0.6, hertz: 450 }; // the melodies lie above it
const FULL = { gain: 1, hertz: 11_000 };

/** @typedef {{ source: AudioBufferSourceNode, filter: BiquadFilterNode, volume: GainNode }} Nodes */

let wanted = "";
let isThin = false;
let isAttended = false;
let leftAlone = 0;
/** @type {{ name: string, audio: AudioContext, nodes?: Nodes } | undefined} */
let playing;

/** @param {string} name of a piece, or empty for silence */
export function playMusic(name) {
  wanted = name;
  update();
}

/** @param {boolean} isWanted as it is while somebody must remember */
export function thinMusic(isWanted) {
  isThin = isWanted;
  update();
}

/** Call for each tap or key, once the audio has been woken. */
export function attendMusic() {
  isAttended = true;
  clearTimeout(leftAlone);
  leftAlone = window.setTimeout(() => {
    isAttended = false;
    update();
  }, LEFT_ALONE_MS);
  setTimeout(update, 500); // the tap comes first, and the audio takes a moment to start
}

function update() {
  const audio = runningAudio();
  const mayFetch = document.body.dataset.offline === "ready";
  const name = audio && mayFetch && isAttended && setting("music") === "on" ? wanted : "";
  if (playing && (playing.name !== name || playing.audio !== audio)) {
    if (playing.nodes) fadeOut(playing.nodes, playing.audio);
    playing = undefined;
  }
  if (audio && name && !playing) begin(name, audio).catch(() => {}); // the next place tries again
  if (!playing?.nodes) return;
  const { gain, hertz } = isThin ? THIN : FULL;
  const { filter, volume } = playing.nodes;
  const now = playing.audio.currentTime;
  filter.frequency.setTargetAtTime(hertz, now, FADE_S);
  if (speech.isHeard) volume.gain.setTargetAtTime(gain * UNDER_VOICE, now, DUCK_S);
  else volume.gain.setTargetAtTime(gain, now, FADE_S);
}

/**
 * @param {string} name
 * @param {AudioContext} audio
 */
async function begin(name, audio) {
  playing = { name, audio };
  const own = playing;
  const buffer = await audio.decodeAudioData(await download(`music-${name}`));
  if (playing !== own) return;
  const [start, length] = site.music[name];
  const loop = { loop: length > 0, loopStart: start / 1000, loopEnd: (start + length) / 1000 };
  const source = new AudioBufferSourceNode(audio, { buffer, ...loop });
  const filter = new BiquadFilterNode(audio, { frequency: FULL.hertz, Q: -3 });
  const volume = new GainNode(audio, { gain: 0 });
  source.connect(filter).connect(volume).connect(audio.destination);
  source.onended = () => volume.disconnect();
  source.start();
  own.nodes = { source, filter, volume };
  update();
}

/**
 * @param {Nodes} nodes
 * @param {AudioContext} audio
 */
function fadeOut({ source, volume }, audio) {
  if (audio.state === "closed") return;
  volume.gain.setTargetAtTime(0, audio.currentTime, FADE_S);
  source.stop(audio.currentTime + 6 * FADE_S);
}

settings.addEventListener("change", update);
speech.addEventListener("change", update);
