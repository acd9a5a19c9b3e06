// Each child's burrow: a room that fills with what they have earned by playing.
import { useState } from "preact/hooks";
import { importFromAnywhere, openImport } from "../dialogs/import.jsx";
import { ask } from "../engine/client.js";
import { loadEngine } from "../game/loading.jsx";
import { go, revisit } from "../page/address.js";
import { Button, Icon, IconButton, Key, pawnOf } from "../page/controls.jsx";
import { confirmErasing } from "../page/dialog.jsx";
import { showTrouble } from "../page/errors.jsx";
import { exportFile } from "../page/files.js";
import { showScreen } from "../page/screen.js";
import { nameInWords, t, tell } from "../page/words.js";
import { playSound } from "../sound/player.js";
import { speak } from "../sound/voice.js";
import { changeDevice, eraseShelf, readDevice } from "../store/device.js";
import { remembered } from "../store/settings.js";
import { openCounts } from "./counts.jsx";

/** @import { Burrow, Treasure } from "../contract.js" */

/** @type {(route: unknown, signal: AbortSignal) => Promise<void>} */
export async function showShelf(_route, signal) {
  await loadEngine(signal);
  const { burrows } = await changeDevice((device) => ask("shelf", { device }));
  const finished = (await readDevice()).saves.filter((save) => save.toMove === null);
  signal.throwIfAborted();
  importFromAnywhere(signal);
  showScreen("menu", () => (
    <div class="page shelf">
      <div class="head">
        <IconButton
          picture="shell/back"
          text={t("to-menu")}
          test="to-menu"
          onClick={() => go("")}
        />
        <h1>{t("shelf")}</h1>
        <Icon name="shell/burrow" kind="logo" />
      </div>
      <Burrows burrows={burrows} />
      <div class="actions">
        <Button
          picture="shell/shelf"
          text={t("shelf-counts")}
          test="counts"
          onClick={() => openCounts(burrows, finished)}
        />
        <IconButton
          picture="shell/export"
          text={t("shelf-export")}
          test="export"
          onClick={() => backUp().catch(showTrouble)}
        />
        <IconButton
          picture="shell/import"
          text={t("import")}
          test="import"
          onClick={() => openImport()}
        />
        <IconButton picture="shell/bin" text={t("shelf-erase")} test="erase" onClick={erase} />
      </div>
    </div>
  ));
}

export async function backUp() {
  const given = { device: await readDevice(), settings: remembered() };
  exportFile("burrow-shelf", await ask("export_shelf", given));
}

async function erase() {
  if (!(await confirmErasing(t("shelf-erase"), t("shelf-erase-question")))) return;
  await eraseShelf();
  revisit();
}

/** @param {{ burrows: Burrow[] }} props */
function Burrows({ burrows }) {
  const [chosen, choose] = useState(0);
  const [touched, touch] = useState(/** @type {Treasure | null} */ (null));
  const { owner, treasures = [] } = burrows[chosen] ?? {};
  /** @param {Treasure} treasure */
  const answer = (treasure) => {
    touch(treasure);
    playSound(treasure.rare ? "prize" : "pop");
    speak(tell(treasure.name), true);
  };
  const told = touched && `${tell(touched.name)}. ${tell(touched.how)}`;
  return (
    <>
      <fieldset class="keys owners scrolls" aria-label={t("shelf-whose")}>
        {burrows.map((burrow, index) => (
          <Key
            key={index}
            group="owner"
            on={index === chosen}
            onChange={() => [choose(index), touch(null)]}
          >
            <Icon name={pawnOf(burrow.owner)} />
            <bdi>{nameInWords(burrow.name)}</bdi>
          </Key>
        ))}
      </fieldset>
      <div class="room-holder">
        <div class="room" key={chosen}>
          <Icon name="room/room" kind="walls" />
          <ul data-repeats>
            {treasures
              .filter(({ count }) => count)
              .map((treasure) => (
                <li key={treasure.picture} class={treasure === touched ? "touched" : ""}>
                  <button
                    type="button"
                    aria-label={`${tell(treasure.name)}: ${treasure.count}`}
                    onClick={() => answer(treasure)}
                  >
                    {treasure.rare && <Icon name="room/sparkle" kind="sparkle" />}
                    <Icon name={treasure.picture} kind="keepsake" />
                    {treasure.count > 1 && <b>{treasure.count}</b>}
                  </button>
                </li>
              ))}
          </ul>
          {owner && <Icon name={pawnOf(owner)} kind="dweller" />}
        </div>
      </div>
      <p class="card told" role="status">
        {told ?? t(owner ? "shelf-touch" : "shelf-empty")}
      </p>
    </>
  );
}
