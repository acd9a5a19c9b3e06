// The grown-ups' corner: all that a child should not come upon.
import { importFromAnywhere, openImport } from "../dialogs/import.jsx";
import { openSettings } from "../dialogs/settings.jsx";
import { ask } from "../engine/client.js";
import { backUp } from "../family/backup.js";
import { settledHome, watchHome } from "../family/home.js";
import { LastGame } from "../family/last-game.jsx";
import { attendFriends, far } from "../game/far.js";
import { InstallButton } from "../home/installing.jsx";
import { go, rename } from "../page/address.js";
import { Button, Icon, IconButton } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { showTrouble } from "../page/errors.jsx";
import { showScreen } from "../page/screen.js";
import { phrase, t } from "../page/words.js";
import { gameInfo, site } from "../site.js";
import { confirmErasing, Erased, withoutRecords } from "./erasing.jsx";
import { openGameChoices } from "./game-choices.jsx";
import { People } from "./people.jsx";
import { openStoredGames } from "./stored-games.jsx";

/** @type {import("../game/starting.js").Screen} with a game's name, at that game's choices */
export async function showCorner({ subject }, signal) {
  await settledHome();
  await watchHome(signal);
  signal.throwIfAborted();
  importFromAnywhere(signal);
  showScreen("menu", corner);
  rename("grown-ups");
  attendFriends(true).catch(() => {}); // the rest of the corner works without it
  if (subject) openGameChoices(gameInfo(subject));
}

const eraseEverybody = async () =>
  confirmErasing(await ask("erasing_everybody", { device: await withoutRecords() }));

/** @type {(picture: string, text: string, test: string, act: () => unknown) => import("preact").ComponentChild} */
const entry = (picture, text, test, act) => (
  <Button
    key={test}
    picture={picture}
    text={text}
    test={test}
    onClick={() => Promise.resolve(act()).catch(showTrouble)}
  />
);

function corner() {
  return (
    <div class="page corner">
      <div class="head">
        <IconButton
          picture="shell/back"
          text={t("to-menu")}
          test="to-menu"
          onClick={() => go("")}
        />
        <h1>{t("corner")}</h1>
        <Icon name="shell/age-grown" kind="logo" />
      </div>
      <div class="sections card scrolls">
        <Erased />
        <People />
        {far && <far.Friends />}
        <section>
          <h2>{t("corner-games")}</h2>
          {site.games.map((game) =>
            entry(game.cover, phrase(`${game.name}-title`), `choices-${game.name}`, () =>
              openGameChoices(game),
            ),
          )}
          <p class="small">{t("corner-games-help")}</p>
          <LastGame />
        </section>
        <section>
          <h2>{t("corner-device")}</h2>
          {entry("shell/language", t("corner-settings"), "settings", () => openSettings())}
          {entry("shell/shelf", t("stored-games"), "stored", openStoredGames)}
          {entry("shell/export", t("shelf-export"), "export", backUp)}
          {entry("shell/import", t("import"), "import", () => openImport())}
          <InstallButton />
          {entry("shell/info", t("about"), "about", openAbout)}
          {entry("shell/bin", t("erase-all"), "erase", eraseEverybody)}
        </section>
      </div>
    </div>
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
        <p>{t("about-translations")}</p>
        <a class="button" href={site.files["licences.txt"].url} target="_blank" rel="noopener">
          <Icon name="shell/list" />
          {t("about-licences")}
        </a>
      </>
    ),
  );
}
