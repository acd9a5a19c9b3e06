// Says what to do, with a voice on this device only. Nothing ever waits for it to finish.
import { setting } from "../store/settings.js";
import { language } from "./words.js";

export function localVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language(),
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

/** @param {string} text */
export function speak(text) {
  const voice = setting("voice") === "on" && localVoice();
  if (!voice) return;
  hush();
  // Some voices read angle brackets as markup, and a name may hold them.
  const utterance = new SpeechSynthesisUtterance(text.replace(/[<>]/g, " "));
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 }));
}

export function hush() {
  window.speechSynthesis?.cancel();
}
