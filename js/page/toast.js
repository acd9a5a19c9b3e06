import { h } from "./dom.js";

const SHOWN_MS = 7000;

/** @param {string} text a note that needs no answer, and lets taps through */
export function toast(text) {
  const note = h("p", { class: "toast" }, text);
  document.getElementById("toasts")?.replaceChildren(note);
  setTimeout(() => note.remove(), SHOWN_MS);
}
