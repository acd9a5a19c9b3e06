// Says what to do and what happened, with a voice on this device only. Nothing waits for it.
import { setting } from "../store/settings.js";

const MS_PER_LETTER = 75; // some voices never signal their end

let busyUntil = 0;
let waiting = 0;

export function localVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.split(/[-_]/)[0] === document.documentElement.lang,
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

/**
 * @param {string} text
 * @param {boolean} [isNews] it cuts in, and what is not news lets it finish
 */
export function speak(text, isNews = false) {
  const voice = setting("voice") === "on" && localVoice();
  if (!voice) return;
  clearTimeout(waiting);
  if (!isNews && performance.now() < busyUntil) {
    waiting = window.setTimeout(speak, busyUntil - performance.now() + 1, text);
    return;
  }
  hush();
  if (isNews) busyUntil = performance.now() + MS_PER_LETTER * text.length;
  // Some voices read angle brackets as markup, and a name may hold them.
  const utterance = new SpeechSynthesisUtterance(text.replace(/[<>]/g, " "));
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 }));
}

export function hush() {
  clearTimeout(waiting);
  busyUntil = 0;
  window.speechSynthesis?.cancel();
}
