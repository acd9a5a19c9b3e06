// "Send this game": a link to share, copy or scan. It is made from what is stored, not from a tab.
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { ask } from "../engine/client.js";
import { Button, Choice, Icon } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { copyText, exportFile } from "../page/files.js";
import { toast } from "../page/screen.js";
import { Awaited, asProblem } from "../page/trouble.jsx";
import { phrase, t } from "../page/words.js";
import { changeSave, readSave } from "../store/device.js";
import { peopleOf, reseat, Seating } from "./seating.jsx";

/** @import { Save } from "../contract.js" */

const MAX_QR_LETTERS = 1000; // a denser code is hard to scan off a phone's screen
/** @type {Record<string, string>} */
const PURPOSES = { carry: "shell/export", turns: "shell/far" };

/** @param {string} id */
export async function exportGame(id) {
  try {
    const save = await readSave(id);
    exportFile(`burrow-${save.game}-${id.slice(0, 6)}`, await ask("export_game", { save }));
  } catch (error) {
    const { code, details } = asProblem(error);
    toast(phrase(`error-${code}`, details));
  }
}

/** @param {string} id */
export function openSend(id) {
  const reading = readSave(id);
  return openDialog(
    "shell/send",
    () => t("send"),
    () => <Awaited work={reading}>{(save) => <Send save={save} />}</Awaited>,
  );
}

/** @param {{ save: Save }} props */
function Send({ save }) {
  const [split, setSplit] = useState(save.away.length > 0);
  const [purpose, setPurpose] = useState(split ? "turns" : "carry");
  const [people, unfinished] = [peopleOf(save), save.toMove !== null];
  const carry = purpose === "carry";
  // Saved before the link shows: a phone may end this page while the chat app is open.
  const sending = useMemo(
    () => (carry || split) && changeSave(save.id, (save) => ask("send", { save, carry })),
    [carry, split],
  );
  return (
    <>
      {unfinished && people.length > 1 && (
        <Choice
          name="purpose"
          legend={t("send-why")}
          values={Object.keys(PURPOSES)}
          chosen={purpose}
          label={(value) => [<Icon key="icon" name={PURPOSES[value]} />, phrase(`send-${value}`)]}
          onChange={setPurpose}
        />
      )}
      {sending ? (
        <Awaited work={sending}>{({ link }) => <Link hash={link} />}</Awaited>
      ) : (
        <Seating
          save={save}
          here={people.slice(0, 1)}
          split
          confirm={t("send-confirm")}
          onConfirm={(away) => reseat(save.id, away).then(() => setSplit(true))}
        />
      )}
      {unfinished && <p class="small">{t("send-trust")}</p>}
    </>
  );
}

/** @param {{ hash: string }} props */
function Link({ hash }) {
  const url = `${location.origin}${location.pathname}${hash}`;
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
          <Button picture="shell/send" text={t("send-share")} kind="primary" onClick={share} />
        )}
        <Button picture="shell/copy" text={t("send-copy")} test="copy" onClick={copy} />
      </div>
      <p class="small" role="status">
        {status}
      </p>
      {url.length <= MAX_QR_LETTERS && <QrCode url={url} />}
    </div>
  );
}

/** @param {{ url: string }} props */
function QrCode({ url }) {
  const { size, data } = useMemo(() => encode(url, { border: 4 }), [url]);
  const pixels = data.flat().flatMap((dark) => (dark ? [0, 0, 0, 255] : [255, 255, 255, 255]));
  /** @param {HTMLCanvasElement | null} canvas */
  const paint = (canvas) =>
    canvas
      ?.getContext("2d")
      ?.putImageData(new ImageData(new Uint8ClampedArray(pixels), size), 0, 0);
  return (
    <canvas
      class="qr"
      width={size}
      height={size}
      role="img"
      aria-label={t("send-qr")}
      ref={paint}
    />
  );
}
