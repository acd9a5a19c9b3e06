// The invitation to a seat: one button to share it, and a code to scan.
import { useMemo, useState } from "preact/hooks";
import { Link } from "../dialogs/link.jsx";
import { ask } from "../engine/client.js";
import { Choice, Icon } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { Awaited } from "../page/errors.jsx";
import { t } from "../page/words.js";
import { relayNames } from "../site.js";

/** @import { Save } from "../contract.js" */
/** @import { Table } from "../table/table.jsx" */

/**
 * Shows the invitations to a game, until all its guests have come.
 * @param {Save} save
 * @param {Table} table
 * @param {() => number[]} invited
 * @returns {Promise<unknown>}
 */
export function openInvitation(save, table, invited) {
  const awaited = invited();
  return openDialog("shell/far", "invite", (close) => {
    if (awaited.length && !invited().length) queueMicrotask(close);
    const seats = awaited.length ? awaited : save.away;
    return <Invitation save={save} table={table} seats={seats} invited={invited()} />;
  });
}

/**
 * The link never changes by itself: it may be on its way to somebody's camera.
 * @param {{ save: Save, table: Table, seats: number[], invited: number[] }} props
 */
function Invitation({ save, table, seats, invited }) {
  const [seat, choose] = useState(seats[0]);
  const writing = useMemo(() => ask("invitation", { save, seat }), [seat]);
  /** @param {string} value */
  const label = (value) => [
    <Icon key="icon" name={table.laid.sitters[Number(value)].portrait} />,
    <bdi key="name">{table.board.names[Number(value)]}</bdi>,
    !invited.includes(Number(value)) && <Icon key="come" name="shell/check" />,
  ];
  return (
    <>
      {save.away.length > 1 && (
        <Choice
          name="guest"
          legend={t("invite-whom")}
          values={seats.map(String)}
          chosen={String(seat)}
          label={label}
          help={invited.includes(seat) ? "" : t("invite-used", { name: table.board.names[seat] })}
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
