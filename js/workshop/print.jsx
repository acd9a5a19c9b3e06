import { ask } from "../engine/client.js";
import { go } from "../page/address.js";
import { Button, Head } from "../page/controls.jsx";
import { draw } from "../page/markup.js";
import { showScreen } from "../page/screen.js";
import { t } from "../page/words.js";
import { readBoxes, readHome } from "../store/device.js";

/** @type {import("../game/starting.js").Screen} */
export async function showPrint({ query }, signal) {
  const [id, game] = [query.get("box"), query.get("game") ?? ""];
  const kept = (await readBoxes()).find((box) => box.id === id) ?? null;
  signal.throwIfAborted();
  if (id && !kept) return go("grown-ups", { replace: true }); // it was deleted
  const pages = await ask("print_box", { game, kept, home: await readHome() });
  await document.fonts.load("600 16px Fredoka").catch(() => {});
  signal.throwIfAborted();
  const printNow = () => print();
  showScreen("print", () => (
    <div class="printout">
      <div class="card stack for-the-screen">
        <Head title={t("print")} back={kept ? `edit/${kept.id}` : `grown-ups/${game}`}>
          <Button picture="workshop/printer" label="print-now" kind="primary" onClick={printNow} />
        </Head>
        <p>{t("print-help", { pages: pages.length })}</p>
      </div>
      {pages.map(draw)}
    </div>
  ));
}
