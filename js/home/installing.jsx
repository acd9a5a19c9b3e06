// Browsers clear a site's storage, Safari after a week. They leave an installed app's alone.

import { backUp } from "../backup/load.js";
import { passGate } from "../household/gate.jsx";
import { Button, Icon } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { loadTheRest } from "../page/lazy.js";
import { isIos } from "../page/platform.js";
import { refresh } from "../page/screen.js";
import { t } from "../page/words.js";
import { remember, remembered } from "../store/settings.js";

/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} Chromium's offer to install */
let offer;
/** Made in one visit only, and until it is taken up. */
let isSuggested = false;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // its own banner might come in the middle of a game
  offer = event;
});

/** Firefox asks the player, so this is never called during a game. */
const askToPersist = () => navigator.storage?.persist?.().catch(() => {});

/** Call on the menu, when there is something to lose. */
export function suggestInstalling() {
  if (remembered().installSuggested) return;
  remember({ installSuggested: true });
  if (matchMedia("(display-mode: standalone)").matches) askToPersist();
  else isSuggested = true;
}

/** @param {{ children: import("preact").ComponentChild }} props shown when there is none to make */
export function Suggestion({ children }) {
  if (!isSuggested || !remembered().installSuggested) return children;
  return <InstallButton kind="suggestion" />;
}

/** @param {{ kind?: string }} props */
export function InstallButton({ kind }) {
  return <Button picture="shell/device" label="install" kind={kind} onClick={open} />;
}

async function open() {
  if (!(await passGate())) return;
  await loadTheRest();
  isSuggested = false;
  refresh();
  askToPersist();
  openDialog("shell/device", "install", directions);
}

function platform() {
  const { userAgent, vendor } = navigator;
  if (isIos()) return "ios";
  if (vendor.startsWith("Apple") && userAgent.includes("Macintosh")) return "mac";
  return /Firefox/.test(userAgent) && !/Android/.test(userAgent) ? "firefox" : "other";
}

function directions() {
  const hasOwnStorage = ["ios", "mac"].includes(platform());
  const install = () => {
    offer?.prompt?.().catch(() => {});
    offer = undefined; // it can be used only once
    refresh();
  };
  return (
    <>
      {offer ? (
        <Button picture="shell/plus" label="install-now" kind="primary" onClick={install} />
      ) : (
        <p class="remark">
          <Icon name="shell/logo" />
          <span>{t(`install-${platform()}`)}</span>
        </p>
      )}
      <p>{t("install-why")}</p>
      {isIos() && <p>{t("install-links")}</p>}
      {hasOwnStorage && <p>{t("install-move")}</p>}
      <Button picture="shell/export" label="shelf-export" onClick={backUp} />
    </>
  );
}
