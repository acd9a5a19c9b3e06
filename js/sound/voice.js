// Says what to do and what happened, with a voice on this device only. Nothing waits for it.
import { setting } from "../store/settings.js";
import { bestVoice } from "./voice-choice.js";

const MS_PER_LETTER = 75; // some voices never signal their end

/** Sends "change" when the voice begins or ends. */
class Speech extends EventTarget {
  isHeard = false;
  #ending = 0;

  /** @param {number} ms for how long at most it will be heard from now on */
  lasts(ms) {
    clearTimeout(this.#ending);
    if (ms) this.#ending = window.setTimeout(() => this.lasts(0), ms);
    this.isHeard = ms > 0;
    this.dispatchEvent(new Event("change"));
  }
}
export const speech = new Speech();

let busyUntil = 0;
let waiting = 0;
let latest = "";
/** The browser has taken something to say, and so will again. */
let isAllowed = false;

export function localVoice() {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return bestVoice(voices, document.documentElement.lang, navigator.languages);
}

/** @param {Event} gesture iOS drops all speech until some has been started inside one */
export function wakeVoice({ target }) {
  const voice = !isAllowed && setting("voice") === "on" && localVoice();
  // A button brings its own words. After any other tap, the child should hear what they missed.
  if (voice) utter(target instanceof Element && target.closest("button") ? "" : latest, voice);
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 */
function utter(text, voice) {
  // Some voices read angle brackets as markup, and a name may hold them.
  const utterance = new SpeechSynthesisUtterance(text.replace(/[<>]/g, " "));
  utterance.onstart = () => {
    isAllowed = true;
    speech.lasts(2 * MS_PER_LETTER * text.length);
  };
  utterance.onend = () => speech.lasts(0);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 }));
  isAllowed ||= speechSynthesis.speaking || speechSynthesis.pending;
}

/**
 * @param {string} text
 * @param {boolean} [isNews] it cuts in, and what is not news lets it finish
 */
export function speak(text, isNews = false) {
  const voice = setting("voice") === "on" && !document.hidden && localVoice();
  if (!voice) return;
  clearTimeout(waiting);
  if (!isNews && performance.now() < busyUntil) {
    waiting = window.setTimeout(speak, busyUntil - performance.now() + 1, text);
    return;
  }
  hush();
  if (isNews) busyUntil = performance.now() + MS_PER_LETTER * text.length;
  latest = text;
  utter(text, voice);
}

export function hush() {
  clearTimeout(waiting);
  busyUntil = 0;
  latest = "";
  window.speechSynthesis?.cancel();
}

document.addEventListener("visibilitychange", () => document.hidden && hush());
