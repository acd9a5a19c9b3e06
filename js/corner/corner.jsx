// The grown-ups' corner: all that a child should not come upon.

import { backUp } from "../backup/load.js";
import { importFromAnywhere, openImport } from "../dialogs/import.jsx";
import { openSettings } from "../dialogs/settings.jsx";
import { attendFriends, far } from "../game/far.js";
import { InstallButton } from "../home/installing.jsx";
import { LastGame } from "../household/last-game.jsx";
import { watchShown } from "../household/shown.js";
import { settle, transact } from "../household/transact.js";
import { rename } from "../page/address.js";
import { Button, Head, Icon } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { showScreen } from "../page/screen.js";
import { phrase, t } from "../page/words.js";
import { gameInfo, site } from "../site.js";
import { held } from "../store/held.js";
import { confirmErasing, Trash } from "./erasing.jsx";
import { openGameChoices } from "./game-choices.jsx";
import { People } from "./people.jsx";
import { openStoredGames } from "./stored-games.jsx";

/** @type {import("../game/starting.js").Screen} with a game's name, at that game's choices */
export async function showCorner({ subject }, signal) {
  await settle();
  await watchShown(signal);
  signal.throwIfAborted();
  importFromAnywhere(signal);
  showScreen("menu", corner);
  rename("grown-ups");
  attendFriends(true).catch(() => {}); // the rest of the corner works without it
  if (subject) openGameChoices(gameInfo(subject));
}

const eraseEverybody = async () => confirmErasing(await transact("erasing_everybody", {}));

function corner() {
  return (
    <div class="page corner">
      <Head title={t("corner")}>
        <Icon name="shell/age-grown" kind="logo" />
      </Head>
      <div class="sections card scrolls">
        {held().length > 0 && (
          <p class="offer" role="alert" data-test="unstored">
            {t("unstored")}
          </p>
        )}
        <Trash />
        <People />
        {far && <far.Friends />}
        <section>
          <h2>{t("corner-games")}</h2>
          {site.games.map(gameButton)}
          <p class="small">{t("corner-games-help")}</p>
          <LastGame />
        </section>
        <section>
          <h2>{t("corner-device")}</h2>
          <Button picture="shell/language" label="corner-settings" onClick={() => openSettings()} />
          <Button picture="shell/shelf" label="stored-games" onClick={openStoredGames} />
          <Button picture="shell/export" label="shelf-export" data-backup onClick={backUp} />
          <Button picture="shell/import" label="import" onClick={() => openImport()} />
          <InstallButton />
          <Button picture="shell/info" label="about" onClick={openAbout} />
          <Button picture="shell/bin" label="erase-all" onClick={eraseEverybody} />
        </section>
      </div>
    </div>
  );
}

/** @param {import("../contract.js").GameInfo} game */
function gameButton(game) {
  const [title, open] = [phrase(`${game.name}-title`), () => openGameChoices(game)];
  return <Button picture={game.cover} text={title} test={`choices-${game.name}`} onClick={open} />;
}

function openAbout() {
  openDialog("shell/logo", "about", () => (
    <>
      <p>{t("about-owners")}</p>
      <p>{t("about-privacy")}</p>
      <p>{t("about-translations")}</p>
      <a class="button" href={site.files["licences.txt"].url} target="_blank" rel="noopener">
        <Icon name="shell/list" />
        {t("about-licences")}
      </a>
    </>
  ));
}
