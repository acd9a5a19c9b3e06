// The first screen. It needs no Python.
import { importFromAnywhere, openImport } from "../dialogs/import.jsx";
import { openSettings } from "../dialogs/settings.jsx";
import { go } from "../page/address.js";
import { Button, Icon, IconButton } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { refresh, showScreen } from "../page/screen.js";
import { phrase, t } from "../page/words.js";
import { site } from "../site.js";
import { readDevice } from "../store/device.js";
import { InstallButton, Suggestion, suggestInstalling } from "./installing.jsx";
import { DamagedRow, SaveRow } from "./saved-list.jsx";

/** @import { Device, GameInfo } from "../contract.js" */

const PROMPT_STORAGE_MS = 300;

/** @type {(route: unknown, signal: AbortSignal) => Promise<void>} */
export async function showMenu(_route, signal) {
  /** @type {Pick<Device, "saves" | "damaged">} */
  let device = { saves: [], damaged: [] };
  const reading = readDevice().then((found) => {
    device = found;
    if (!signal.aborted && found.saves.length + found.results.length) suggestInstalling();
    refresh();
  });
  // The list should be there from the start, but slow storage must not hold the menu up.
  await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, PROMPT_STORAGE_MS))]);
  signal.throwIfAborted();
  importFromAnywhere(signal);
  showScreen("menu", () => menu(device));
}

/** @param {Pick<Device, "saves" | "damaged">} device */
function menu({ saves, damaged }) {
  const open = saves.filter((save) => save.toMove !== null || save.owesLink);
  const listed = open.length + damaged.length > 0;
  return (
    <div class={listed ? "page menu with-saves" : "page menu"}>
      <div class="head">
        <Icon name="shell/logo" kind="logo" />
        <h1>Burrow</h1>
        <IconButton
          picture="shell/settings"
          text={t("settings")}
          test="settings"
          onClick={() => openSettings()}
        />
      </div>
      <div class={site.games.length > 2 ? "games many" : "games"}>{site.games.map(gameCard)}</div>
      {listed && (
        <ul class="saves scrolls" aria-label={t("unfinished")}>
          {open.map((save) => (
            <SaveRow key={save.id} save={save} />
          ))}
          {damaged.map((id) => (
            <DamagedRow key={id} id={id} />
          ))}
        </ul>
      )}
      <div class="actions">
        {site.games
          .filter((game) => game.daily)
          .map(({ name }) => (
            <Button
              key={name}
              picture="shell/today"
              text={phrase(`${name}-today`)}
              test="today"
              onClick={() => go(`today/${name}`)}
            />
          ))}
        <IconButton
          picture="shell/burrow"
          text={t("shelf")}
          test="shelf"
          onClick={() => go("shelf")}
        />
        <IconButton
          picture="shell/import"
          text={t("import")}
          test="import"
          onClick={() => openImport()}
        />
        <IconButton picture="shell/info" text={t("about")} test="about" onClick={openAbout} />
      </div>
      <p class="footnote">
        <Suggestion>
          <b class="offline">
            <Icon name="shell/check" kind="icon mini" />
            {t("offline-ready")}{" "}
          </b>
        </Suggestion>
        <span>{t("unofficial")}</span>
      </p>
    </div>
  );
}

/** @param {GameInfo} game */
function gameCard({ name, cover }) {
  return (
    <button type="button" class="game card" data-game={name} onClick={() => go(`new/${name}`)}>
      <Icon name={cover} kind="cover" />
      <span class="caption">
        <span>
          <b>{phrase(`${name}-title`)}</b> <span class="small">{phrase(`${name}-blurb`)}</span>
        </span>
        <Icon name="shell/play" />
      </span>
    </button>
  );
}

function openAbout() {
  openDialog(
    "shell/logo",
    () => t("about"),
    () => (
      <>
        <p>{t("about-owners")}</p>
        <p>{t("about-privacy")}</p>
        <InstallButton />
        <p>{t("about-translations")}</p>
        <a class="button" href={site.files["licences.txt"].url} target="_blank" rel="noopener">
          <Icon name="shell/list" />
          {t("about-licences")}
        </a>
      </>
    ),
  );
}
