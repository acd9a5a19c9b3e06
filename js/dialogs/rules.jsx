// The illustrated rules of the game in force, which say what is the rulebook's and what is ours.
import { Icon } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { Awaited } from "../page/errors.jsx";
import { loadTheRest } from "../page/lazy.js";
import { nameInWords, phrase, t, tell } from "../page/words.js";

/** @import { GameInfo, Guide, Page } from "../contract.js" */

/** @type {(game: GameInfo, guide: Promise<Guide>) => void} */
export function openRules({ name }, guide) {
  const work = Promise.all([guide, loadTheRest()]);
  /** @type {(page: Page, names: Guide["names"]) => import("preact").ComponentChild} */
  const rule = ([message, pictures, source], names) => (
    <div class="rule">
      <div class="pictures">
        {pictures.map((picture, index) => (
          <Icon key={index} name={picture} />
        ))}
      </div>
      <p>
        <b class={`source ${source}`}>{phrase(`source-${source}`)}</b>{" "}
        {tell(message, names.map(nameInWords))}
      </p>
    </div>
  );
  openDialog(
    "shell/rules",
    () => `${t("rules")}: ${phrase(`${name}-title`)}`,
    () => (
      <>
        <p>{phrase(`${name}-blurb`)}</p>
        <Awaited work={work}>
          {([{ pages, names }]) => pages.map((page) => rule(page, names))}
        </Awaited>
        <p class="small">{t("keys")}</p>
      </>
    ),
  );
}
