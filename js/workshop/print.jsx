// A whole game on paper: a page of rules, and the sheets that Python has laid out.
import { ask } from "../engine/client.js";
import { go } from "../page/address.js";
import { Button, Icon, IconButton } from "../page/controls.jsx";
import { setState, showScreen } from "../page/screen.js";
import { phrase, t, tell } from "../page/words.js";
import { readBox } from "../store/boxes.js";
import { nameOfBox } from "./draft.js";
import { Drawing } from "./drawing.jsx";

/** @type {(route: import("../page/address.js").Route, signal: AbortSignal) => Promise<void>} */
export async function showPrint({ query }, signal) {
  const id = query.get("box");
  const kept = id ? await readBox(id) : undefined;
  const game = kept?.game ?? query.get("game") ?? "";
  const { size, rules, sheets } = await ask("print_box", { game, box: kept?.box ?? {} });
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
      {sheets.map((sheet, index) => (
        <section key={index} class="sheet">
          <div class="sheet-words">
            {heading(tell(sheet.title), index + 2)}
            <p>{tell(sheet.note)}</p>
          </div>
          <Drawing sheet={sheet} size={size} />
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
