// A link to share, copy or scan.
import { useMemo, useRef, useState } from "preact/hooks";
import { renderSVG } from "uqr";
import { Button } from "../page/controls.jsx";
import { copyText } from "../page/files.js";
import { isIos } from "../page/platform.js";
import { toast } from "../page/screen.js";
import { t } from "../page/words.js";

const MAX_QR_LETTERS = 1000; // a denser code is hard to scan off a phone's screen

/** @param {string} hash */
export const urlOf = (hash) => `${location.origin}${location.pathname}${hash}`;

/** @param {{ hash: string }} props */
export function Link({ hash }) {
  const url = urlOf(hash);
  const [status, setStatus] = useState("");
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const copy = async () => {
    const copied = await copyText(url);
    setStatus(copied ? t("toast-copied") : t("send-copy-yourself"));
    if (!copied) field.current?.focus();
  };
  const share = () => navigator.share({ title: "Burrow", url }).catch(() => {});
  return (
    <div class="link">
      <input
        type="text"
        readOnly
        value={url}
        aria-label={t("send-link")}
        data-test="link"
        ref={field}
        onFocus={() => field.current?.select()}
      />
      <div class="actions">
        {"share" in navigator && (
          <Button picture="shell/send" label="send-share" kind="primary" onClick={share} />
        )}
        <Button picture="shell/copy" label="send-copy" test="copy" onClick={copy} />
      </div>
      <p class="small" role="status">
        {status}
      </p>
      {url.length <= MAX_QR_LETTERS && <QrCode url={url} />}
    </div>
  );
}

// The address changes as soon as its game is stored.
let tapped = location.href;
window.addEventListener("hashchange", ({ newURL }) => {
  if (/#\/(link|join|pair)\//.test(newURL)) tapped = newURL;
});

/** On iOS a tapped link opens in the browser, whose storage is not the installed app's. */
export function OutsideTheApp() {
  const isInApp = matchMedia("(display-mode: standalone)").matches;
  if (!isIos() || isInApp || !/#\/(link|join|pair)\//.test(tapped)) return null;
  const copy = async () => toast((await copyText(tapped)) ? t("toast-copied") : tapped);
  return (
    <div class="outside-the-app" data-test="outside-the-app">
      <p class="small">{t("link-outside-app")}</p>
      <Button picture="shell/copy" label="send-copy" test="copy" onClick={copy} />
    </div>
  );
}

/** @param {{ url: string }} props */
function QrCode({ url }) {
  const svg = useMemo(() => renderSVG(url, { border: 4 }), [url]);
  return (
    <img class="qr" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={t("send-qr")} />
  );
}
