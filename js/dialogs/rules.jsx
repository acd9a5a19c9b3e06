// The illustrated rules of the game in force, which say what is the rulebook's and what is ours.
import { go } from "../page/address.js";
import { Button, Icon } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { nameInWords, phrase, t, tell } from "../page/words.js";

/** @import { GameInfo, Guide, Page } from "../contract.js" */

/**
 * Shows the rules in force, page by page.
 * @param {GameInfo} game
 * @param {Guide} guide
 * @param {boolean} [isQuick] whether its lesson is to be that of the quick game
 */
export function openRules({ name, lesson }, { pages, names }, isQuick = false) {
  /** @param {Page} page */
  const rule = ([message, pictures, source]) => (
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
  const title = () => `${t("rules")}: ${phrase(`${name}-title`)}`;
  const parameters = { way: isQuick ? "quick" : "rulebook" };
  const learn = () => go(`lesson/${name}`, { parameters, state: { back: true } });
  const offersLesson = lesson && !location.hash.startsWith("#/lesson");
  openDialog("shell/rules", title, () => (
    <>
      {offersLesson && <Button picture="shell/lesson" label="lesson" onClick={learn} />}
      <p>{phrase(`${name}-blurb`)}</p>
      {pages.map(rule)}
      <p class="small">{t("keys")}</p>
    </>
  ));
}
