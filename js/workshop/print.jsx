import { transact } from "../household/transact.js";
import { goOn } from "../page/address.js";
import { Button, Head } from "../page/controls.jsx";
import { draw } from "../page/markup.js";
import { showScreen } from "../page/screen.js";
import { t } from "../page/words.js";

/**
 * The screen for printing a box.
 * @param {import("../page/address.js").Route} route
 * @param {AbortSignal} signal
 */
export async function showPrint({ query }, signal) {
  const id = query.get("box") ?? "";
  const game = query.get("game") ?? "";
  const pages = await transact("print_box", { game, id });
  signal.throwIfAborted();
  if (!pages) return goOn(signal, "grown-ups", { replace: true }); // the box was erased
  await document.fonts.load("600 16px Fredoka").catch(() => {});
  signal.throwIfAborted();
  const printNow = () => print();
  showScreen("print", () => (
    <div class="printout">
      <div class="card stack for-the-screen">
        <Head title={t("print")} back={id ? `edit/${id}` : `grown-ups/${game}`}>
          <Button picture="workshop/printer" label="print-now" kind="primary" onClick={printNow} />
        </Head>
        <p>{t("print-help", { pages: pages.length })}</p>
      </div>
      {pages.map(draw)}
    </div>
  ));
}
