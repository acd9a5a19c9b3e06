// The invitation to a seat: one button to share it, and a code to scan.
import { useMemo, useState } from "preact/hooks";
import { Link } from "../dialogs/link.jsx";
import { ask } from "../engine/client.js";
import { Choice, Icon, pawnOf } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { Awaited } from "../page/errors.jsx";
import { nameOf, t } from "../page/words.js";
import { relayNames } from "../site.js";

/** @import { Save } from "../contract.js" */

/** @type {(save: Save, invited: () => number[]) => Promise<void>} it closes when all have come */
export function openInvitation(save, invited) {
  const wasAwaited = invited().length > 0;
  return openDialog(
    "shell/far",
    () => t("invite"),
    (close) => {
      if (wasAwaited && !invited().length) queueMicrotask(close);
      return <Invitation save={save} seats={invited().length ? invited() : save.away} />;
    },
  );
}

/** @param {{ save: Save, seats: number[] }} props */
function Invitation({ save, seats }) {
  const [chosen, choose] = useState(seats[0]);
  const seat = seats.includes(chosen) ? chosen : seats[0];
  const writing = useMemo(() => ask("invitation", { save, seat }), [seat]);
  /** @param {string} value */
  const label = (value) => [
    <Icon key="icon" name={pawnOf(save.seats[Number(value)])} />,
    nameOf(save.seats[Number(value)]),
  ];
  return (
    <>
      {seats.length > 1 && (
        <Choice
          name="guest"
          legend={t("invite-whom")}
          values={seats.map(String)}
          chosen={String(seat)}
          label={label}
          onChange={(value) => choose(Number(value))}
        />
      )}
      <Awaited work={writing}>{(hash) => <Link hash={hash} />}</Awaited>
      <p class="small">
        {t("live-relay", { relays: relayNames })} {t("live-trust")}
      </p>
    </>
  );
}
