// "Who plays on this device?" Nothing changes until it is confirmed.

import { useState } from "preact/hooks";
import { savedGame, transact } from "../household/transact.js";
import { Button, Icon, Key, Keys, pawnOf } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { nameOf, t } from "../page/words.js";
import { HUMAN } from "../site.js";

/** @import { Save } from "../contract.js" */

/** @param {Save} save */
export const peopleOf = ({ seats }) =>
  seats.flatMap(({ level }, at) => (level === HUMAN ? [at] : []));

/**
 * Gives the seats of a game's people, apart from these.
 * @param {number[]} here
 * @param {Save} save
 * @returns {number[]}
 */
export const othersThan = (here, save) => peopleOf(save).filter((seat) => !here.includes(seat));

/**
 * Stores which seats are played on another device.
 * @param {string} id
 * @param {number[]} away
 * @param {{ name: string, person: string }} [guest]
 * @returns {Promise<unknown>}
 */
export const reseat = (id, away, guest = { name: "", person: "" }) =>
  transact("reseat", { id, away, ...guest });

/** @param {string} id */
export async function openSeating(id) {
  const save = await savedGame(id);
  const here = othersThan(save.away, save);
  return openDialog("shell/device", "link-who", (close) => (
    <Seating save={save} here={here} confirm="seating-confirm" onSeated={close} />
  ));
}

/**
 * @param {object} props
 * @param {Save} props.save
 * @param {number[]} props.here to begin with
 * @param {boolean} [props.split] somebody must be far away
 * @param {import("../contract.js").MessageId} props.confirm
 * @param {() => void} props.onSeated
 */
export function Seating({ save, here: first, split, confirm, onSeated }) {
  const [here, setHere] = useState(first);
  const away = othersThan(here, save);
  const fits = here.length > 0 && !(split && !away.length);
  return (
    <>
      <SeatKeys save={save} among={peopleOf(save)} here={here} onChange={setHere} />
      <Button
        picture="shell/check"
        label={confirm}
        kind="primary floats"
        test="confirm"
        disabled={!fits}
        onClick={() => reseat(save.id, away).then(onSeated)}
      />
    </>
  );
}

/** @param {{ save: Save, among: number[], here: number[], onChange: (here: number[]) => void }} props */
export function SeatKeys({ save, among, here, onChange }) {
  return (
    <Keys legend={t("seating-here")} help={t("seating-help")} test="here">
      {among.map((seat) => (
        <Key
          key={seat}
          value={String(seat)}
          on={here.includes(seat)}
          onChange={(on) => onChange(on ? [...here, seat] : here.filter((other) => other !== seat))}
        >
          <Icon name={pawnOf(save.seats[seat])} />
          <bdi>{nameOf(save.seats[seat])}</bdi>
        </Key>
      ))}
    </Keys>
  );
}
