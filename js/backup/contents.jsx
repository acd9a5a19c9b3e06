// What a backup holds, or a restore has added, and what was damaged.
import { WhoIsMeant } from "../page/who.jsx";
import { t, tell } from "../page/words.js";

/** @param {{ contents: import("../contract.js").Contents, lead: "backup-holds" | "restore-added" }} props */
export function ContentsList({ contents: { people, damaged, moreDamaged, ...counts }, lead }) {
  return (
    <>
      <p role="status" data-test="contents">
        {t(lead)} <br />
        {t("backup-counts", { people: people.length, ...counts })}
      </p>
      <WhoIsMeant people={people} />
      {damaged.length > 0 && (
        <div class="offer stack" data-test="damaged">
          <p>{t("backup-damaged-parts")}</p>
          {damaged.map(({ what, whose }, at) => (
            <p key={at}>
              {tell(what)} <WhoIsMeant people={whose ? [whose] : []} />
            </p>
          ))}
          {moreDamaged > 0 && <p>{t("backup-damaged-more", { count: moreDamaged })}</p>}
        </div>
      )}
    </>
  );
}
