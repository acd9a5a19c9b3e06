// "Send this game": a link to share, copy or scan.
import { encode } from "uqr";
import { ask } from "../engine/client.js";
import { openDialog } from "../page/dialog.js";
import { button, choice, fill, group, h, icon, toggle } from "../page/dom.js";
import { copyText } from "../page/files.js";
import { seatNames, t } from "../page/words.js";
import { humanSeats } from "../site.js";
import { explain } from "./trouble.js";

/** @import { Save } from "../store/saves.js" */

const MAX_QR_LETTERS = 1000; // a denser code is hard to scan off a phone's screen

/**
 * Settles when the dialog has closed and what it decided is saved.
 * @param {Save} save
 * @param {(changes: Partial<Save>) => Promise<void>} change
 */
export async function openSend(save, change) {
  const people = humanSeats(save.seats);
  const unfinished = save.toMove !== null;
  const canTakeTurns = unfinished && people.length > 1;
  let inTurns = canTakeTurns && save.away.length > 0;
  let away = save.away.length ? save.away : people.slice(1);
  let latest = 0;
  let saved = Promise.resolve();

  const seats = h("div");
  const result = h("div", { class: "link" });
  const update = async () => {
    const mine = ++latest;
    seats.hidden = !inTurns;
    const split = inTurns && away.length > 0 && away.length < people.length;
    // Saved before the link shows: a phone may end this page while the chat app is open. If
    // another tab has gone on with the game, the next move here finds out and says so.
    const keeping = split ? { away, sent: save.moves } : { away: save.away, sent: save.sent };
    if (canTakeTurns) saved = change(keeping).catch(() => {});
    if (inTurns && !split) return fill(result, h("p", {}, t("send-choose-seats")));
    fill(result);
    const given = {
      record: save.record,
      away: inTurns ? away : save.away,
      carry: unfinished && !inTurns,
    };
    const content = await ask("write_link", given).then(linkTools, explain);
    await saved;
    if (mine === latest) fill(result, ...content);
  };

  const names = seatNames(save.seats);
  const farSeats = people.map((seat) =>
    toggle(
      [icon(`shell/pawn-${save.seats[seat].colour}`), names[seat]],
      away.includes(seat),
      (far) => {
        away = people.filter((other) => (other === seat ? far : away.includes(other)));
        update();
      },
    ),
  );
  fill(seats, group([t("send-far-seats")], farSeats));
  const modes = [
    { value: "carry", label: [icon("shell/export"), t("send-carry")] },
    { value: "turns", label: [icon("shell/far"), t("send-turns")] },
  ];
  const dialog = openDialog(
    "shell/send",
    t("send"),
    canTakeTurns &&
      choice([t("send-why")], modes, inTurns ? "turns" : "carry", (mode) => {
        inTurns = mode === "turns";
        update();
      }),
    seats,
    result,
    unfinished && h("p", { class: "small" }, t("send-trust")),
  );
  update();
  await dialog.closed;
  await saved;
}

/** @param {string} packed */
function linkTools(packed) {
  const url = `${location.origin}${location.pathname}#/link/${packed}`;
  const field = h("input", {
    type: "text",
    readonly: true,
    value: url,
    "aria-label": t("send-link"),
    "data-test": "link",
  });
  field.addEventListener("focus", () => field.select());
  const status = h("p", { class: "small", role: "status" });
  const copy = async () => {
    const copied = await copyText(url);
    status.textContent = copied ? t("toast-copied") : t("send-copy-yourself");
    if (!copied) field.focus();
  };
  const share = () => navigator.share({ title: "Burrow", url }).catch(() => {});
  const actions = h(
    "div",
    { class: "actions" },
    "share" in navigator &&
      button("shell/send", t("send-share"), share, { class: "button primary" }),
    button("shell/copy", t("send-copy"), copy, { "data-test": "copy" }),
  );
  return [field, actions, status, url.length <= MAX_QR_LETTERS && qrCode(url)];
}

/** @param {string} url */
function qrCode(url) {
  const { size, data } = encode(url, { border: 4 });
  const canvas = h("canvas", {
    class: "qr",
    width: size,
    height: size,
    role: "img",
    "aria-label": t("send-qr"),
  });
  const pixels = data.flat().flatMap((dark) => (dark ? [0, 0, 0, 255] : [255, 255, 255, 255]));
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels), size), 0, 0);
  return canvas;
}
