// A whole game on paper, as Python has laid it out.
import { h } from "preact";
import { ask } from "../engine/client.js";
import { go } from "../page/address.js";
import { Button, IconButton } from "../page/controls.jsx";
import { pictureUrl } from "../page/pictures.js";
import { showScreen } from "../page/screen.js";
import { t, tell } from "../page/words.js";
import { readBoxes, readHome } from "../store/device.js";

/** @type {(node: import("../contract.js").Markup | string) => import("preact").ComponentChild} */
function draw(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, children, picture, words] = node;
  const source = picture && { [tag === "img" ? "src" : "href"]: pictureUrl(picture) };
  return h(tag, { ...attributes, ...source }, words && tell(words), children.map(draw));
}

/** @type {import("../game/starting.js").Screen} */
export async function showPrint({ query }, signal) {
  const [id, game] = [query.get("box"), query.get("game") ?? ""];
  const kept = (await readBoxes()).find((box) => box.id === id) ?? null;
  signal.throwIfAborted();
  if (id && !kept) return go("grown-ups", { replace: true }); // it was deleted
  const pages = await ask("print_box", { game, kept, home: await readHome() });
  await document.fonts.load("600 16px Fredoka").catch(() => {});
  signal.throwIfAborted();
  const back = () => go(kept ? `edit/${kept.id}` : `grown-ups/${game}`);
  showScreen("print", () => (
    <div class="printout">
      <div class="card stack for-the-screen">
        <div class="head">
          <IconButton picture="shell/back" text={t("box-back")} test="back" onClick={back} />
          <h1>{t("print")}</h1>
          <Button
            picture="workshop/printer"
            text={t("print-now")}
            kind="primary"
            test="print-now"
            onClick={() => print()}
          />
        </div>
        <p>{t("print-help", { pages: pages.length })}</p>
      </div>
      {pages.map(draw)}
    </div>
  ));
}
