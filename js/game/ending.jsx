// The end of a game. Python lays the scene out and says where to go on; these are its buttons.

import { passGate } from "../household/gate.jsx";
import { saveKey, transact } from "../household/transact.js";
import { go } from "../page/address.js";
import { Button, Icon, IconButton } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { copyText } from "../page/files.js";
import { toast } from "../page/screen.js";
import { describe, t, tell } from "../page/words.js";
import { finish } from "../table/finish.jsx";

/** @import { Ending, Save, Way } from "../contract.js" */
/** @import { Table } from "../table/table.jsx" */
/**
 * @typedef {object} Far what a game with far players does otherwise
 * @property {Record<string, (() => unknown) | undefined>} instead by the name of a way
 * @property {(mayPlay: boolean) => import("preact").ComponentChild} buttons
 */

/**
 * Shows the ending of the game on a table, until the screen is left.
 * @param {Table} table
 * @param {Save} save
 * @param {Far} far
 * @returns {Promise<never>}
 */
export async function showEnding(table, save, far) {
  const ending = await transact("ending", { save }, { keys: [saveKey(save.id)] });
  /** @param {Way} [way] */
  const follow = (way) => way && go(way.path, { ...way, state: way.state ?? undefined });
  /** @param {Way} way */
  const button = (way) => {
    const onClick = far.instead[way.name] ?? (() => follow(way));
    const face = { picture: way.picture, text: tell(way.label), test: way.name, onClick };
    return way === ending.ways[0] ? <Button {...face} kind="primary" /> : <IconButton {...face} />;
  };
  const look = () => openWords(ending, table, save);
  const buttons = () => [
    <div key="ways">{ending.ways.map(button)}</div>,
    <div key="asides">
      {ending.asides.map(button)}
      <IconButton picture="shell/list" label="for-grown-ups" test="look-back" onClick={look} />
      {far.buttons(!ending.bedtime)}
    </div>,
  ];
  return finish(table, ending.trophies, buttons, (id) => follow(ending.burrows[id]));
}

/**
 * Opens the look back for grown-ups.
 * @param {Ending} ending
 * @param {Table} table
 * @param {Save} save
 */
function openWords({ outcome, finishers, share }, { board, laid }, save) {
  /** @param {import("../contract.js").Remark} remark */
  const moment = ([message, picture, position]) => (
    <Button
      picture={picture}
      text={tell(message, board.names)}
      kind="remark"
      title={t("watch-moment")}
      onClick={() => go(`replay/${save.id}`, { parameters: { at: String(position) } })}
    />
  );
  const result = share.map((line) => describe(line, board.names, " · ")).join("\n");
  const copy = async () =>
    (await passGate()) && toast(t((await copyText(result)) ? "toast-copied" : "copy-failed"));
  const words = () => (
    <>
      <p>{tell(outcome, board.names)}</p>
      {finishers.map(({ facts, remarks }, seat) => (
        <section key={seat} class="person finisher">
          <h3>
            <Icon name={laid.sitters[seat].portrait} />
            {describe(facts, board.names, " · ")}
          </h3>
          {remarks.map(moment)}
        </section>
      ))}
      {result && <p class="day-result">{result}</p>}
      {result && <Button picture="shell/copy" label="copy-result" onClick={copy} />}
    </>
  );
  openDialog("shell/list", "for-grown-ups", words);
}
