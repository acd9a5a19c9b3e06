import { button, fill, h, icon, iconButton } from "./dom.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */

/** Sends "change" whenever a dialog opens or closes, so that a game can wait behind it. */
export const dialogs = new EventTarget();

/**
 * @param {string} picture
 * @param {string} title
 * @param {...Child} content
 */
export function openDialog(picture, title, ...content) {
  const body = h("div", { class: "dialog-body", tabindex: 0, role: "group" }, ...content);
  const element = h("dialog", { class: "card" });
  const close = () => element.close();
  /** @param {string} text */
  const retitle = (text) => {
    for (const named of [element, body]) named.setAttribute("aria-label", text);
    const closer = iconButton("shell/close", t("close"), close, { "data-test": "close" });
    fill(header, icon(picture), h("h2", {}, text), closer);
  };
  const header = h("div", { class: "dialog-head" });
  retitle(title);
  element.append(header, body);
  element.addEventListener("click", (event) => event.target === element && close());
  const closed = new Promise((resolve) => {
    element.addEventListener("close", () => {
      element.remove();
      dialogs.dispatchEvent(new Event("change"));
      resolve(null);
    });
  });
  document.body.append(element);
  element.showModal();
  dialogs.dispatchEvent(new Event("change"));
  return { body, close, closed, retitle };
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Asks before something is lost for good.
 * @param {string} title
 * @param {string} question
 */
export async function confirmErasing(title, question) {
  let agreed = false;
  const agree = () => {
    agreed = true;
    dialog.close();
  };
  const dialog = openDialog(
    "shell/bin",
    title,
    h("p", {}, question),
    h(
      "div",
      { class: "actions" },
      button("shell/back", t("keep"), () => dialog.close()),
      button("shell/bin", title, agree, { class: "button danger", "data-test": "confirm" }),
    ),
  );
  await dialog.closed;
  return agreed;
}
