// A whole game on paper: a page of rules, and the sheets that Python has laid out.
import { h } from "preact";
import { ask } from "../engine/client.js";
import { go } from "../page/address.js";
import { Button, Icon, IconButton } from "../page/controls.jsx";
import { pictureUrl } from "../page/pictures.js";
import { setState, showScreen } from "../page/screen.js";
import { phrase, t, tell } from "../page/words.js";
import { readBox } from "../store/boxes.js";
import { readHome } from "../store/device.js";
import { nameOfBox } from "./draft.js";

/** @type {(node: import("../contract.js").SvgElement | string) => import("preact").ComponentChild} */
function draw(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, children, picture] = node;
  return h(tag, { ...attributes, href: picture && pictureUrl(picture) }, children.map(draw));
}

/** @type {(route: import("../page/address.js").Route, signal: AbortSignal) => Promise<void>} */
export async function showPrint({ query }, signal) {
  const id = query.get("box");
  const kept = id ? await readBox(id) : undefined;
  const game = kept?.game ?? query.get("game") ?? "";
  const wanted = { game, box: kept?.box ?? {}, home: await readHome() };
  const { size, rules, sheets } = await ask("print_box", wanted);
  await document.fonts.load("600 16px Fredoka").catch(() => {});
  signal.throwIfAborted();
  const pages = sheets.length + 1;
  /** @type {(title: string, page: number) => import("preact").ComponentChild} */
  const heading = (title, page) => (
    <div class="sheet-head">
      <h2>{title}</h2>
      <span>
        {phrase(`${game}-title`)} · {kept && [<bdi key="name">{nameOfBox(kept)}</bdi>, " · "]}
        {page}/{pages}
      </span>
    </div>
  );
  showScreen("loading", () => (
    <div class="printout">
      <div class="card stack for-the-screen">
        <div class="head">
          <IconButton
            picture="shell/back"
            text={t("box-back")}
            test="back"
            onClick={() => go(kept ? `edit/${kept.id}` : `grown-ups/${game}`)}
          />
          <h1>{t("print")}</h1>
          <Button
            picture="workshop/printer"
            text={t("print-now")}
            kind="primary"
            test="print-now"
            onClick={() => print()}
          />
        </div>
        <p>{t("print-help", { pages })}</p>
      </div>
      <section class="sheet printed-rules">
        {heading(t("rules"), 1)}
        {rules.map(([message, pictures, source]) => (
          <div key={message[0]} class="printed-rule">
            <div>
              {pictures.map((picture, index) => (
                <Icon key={index} name={picture} />
              ))}
            </div>
            <p>
              {source !== "rulebook" && <b>{phrase(`source-${source}`)}: </b>}
              {tell(message)}
            </p>
          </div>
        ))}
        <p class="small">{t("unofficial")}</p>
      </section>
      {sheets.map(([title, note, drawing], index) => (
        <section key={index} class="sheet">
          <div class="sheet-words">
            {heading(tell(title), index + 2)}
            <p>{tell(note)}</p>
          </div>
          <svg
            viewBox={`0 0 ${size.join(" ")}`}
            class="drawing"
            role="img"
            aria-label={tell(title)}
          >
            {drawing.map(draw)}
          </svg>
        </section>
      ))}
    </div>
  ));
  await picturesLoaded();
  if (!signal.aborted) setState("print");
}

/** A picture that has not loaded would be missing from the paper. */
function picturesLoaded() {
  const loads = [...document.querySelectorAll(".printout :is(image, img)")].map(
    (image) =>
      (image instanceof HTMLImageElement && image.complete) ||
      new Promise((resolve) => {
        for (const event of ["load", "error"]) image.addEventListener(event, resolve);
      }),
  );
  return Promise.all(loads);
}
