import { catchBack } from "./address.js";
import { Button, Icon, IconButton } from "./controls.jsx";
import { mount } from "./screen.js";
import { guardAgainstRun } from "./taps.js";
import { t } from "./words.js";

/** @import { ComponentChild } from "preact" */

/** Sends "change" whenever a dialog opens or closes, so that a game can wait behind it. */
export const dialogs = new EventTarget();

const openOnes = () => [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);

export const isDialogOpen = () => openOnes().length > 0;

export function closeDialogs() {
  for (const dialog of openOnes()) dialog.close();
}

function closeOnBack() {
  const [top, below] = openOnes().reverse();
  top?.close();
  if (below) catchBack(closeOnBack);
  return Boolean(top);
}

/**
 * @param {string} picture
 * @param {() => string} title
 * @param {(close: () => void) => ComponentChild} content
 * @returns {Promise<void>} settles once it has closed
 */
export function openDialog(picture, title, content) {
  const element = Object.assign(document.createElement("dialog"), { className: "card" });
  const close = () => element.close();
  element.addEventListener("click", ({ target }) => {
    if (target === element && !element.dataset.guarded) close();
  });
  guardAgainstRun(element);
  document.body.append(element);
  mount(element, () => {
    element.setAttribute("aria-label", title());
    return (
      <>
        <div class="dialog-head">
          <Icon name={picture} />
          <h2>{title()}</h2>
          <IconButton picture="shell/close" text={t("close")} test="close" onClick={close} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard */}
        <section class="dialog-body scrolls" tabIndex={0} aria-label={title()}>
          {content(close)}
        </section>
      </>
    );
  });
  element.showModal();
  catchBack(closeOnBack);
  dialogs.dispatchEvent(new Event("change"));
  return new Promise((resolve) => {
    element.addEventListener("close", () => {
      mount(element, null);
      element.remove();
      dialogs.dispatchEvent(new Event("change"));
      resolve();
    });
  });
}

/** @type {(title: string, question: string) => Promise<boolean>} before something is lost for good */
export async function confirmErasing(title, question) {
  let agreed = false;
  await openDialog(
    "shell/bin",
    () => title,
    (close) => {
      const agree = () => {
        agreed = true;
        close();
      };
      return (
        <>
          <p>{question}</p>
          <div class="actions">
            <Button picture="shell/back" text={t("keep")} onClick={close} />
            <Button picture="shell/bin" text={title} kind="danger" test="confirm" onClick={agree} />
          </div>
        </>
      );
    },
  );
  return agreed;
}
