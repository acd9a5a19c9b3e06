// The box editor, drawn from the chapters in which a game describes its box.

import { useState } from "preact/hooks";
import { transact } from "../household/transact.js";
import { goOn, rename } from "../page/address.js";
import { Choice, Head, Icon, IconButton } from "../page/controls.jsx";
import { toastTrouble } from "../page/errors.jsx";
import { refresh, setState, showScreen, toast } from "../page/screen.js";
import { phrase, t, tell } from "../page/words.js";
import { Actions } from "./actions.jsx";
import { Field } from "./fields.jsx";
import { Findings, Preview } from "./preview.jsx";

/** @import { Edit, Form, KeptBox } from "../contract.js" */
/** @typedef {(key: string, verb: Edit["verb"], ...numbers: number[]) => Promise<KeptBox | void>} Editing */

/**
 * The screen for editing a box.
 * @param {import("../page/address.js").Route} route
 * @param {AbortSignal} signal
 */
export async function showEditor({ subject, query }, signal) {
  const wanted = { id: subject, game: query.get("game") ?? "", name: t("box-own") };
  const first = await transact("open_box", wanted);
  signal.throwIfAborted();
  if (!first) return goOn(signal, "grown-ups", { replace: true }); // as after Delete and Back
  let form = first;
  let waiting = 0;
  let queue = Promise.resolve();
  /** @param {Edit} edit */
  const apply = async (edit) => {
    form = await transact("edit_box", { kept: form.kept, past: form.past, edit });
    if (form.note) toast(tell(form.note));
  };
  /** @type {Editing} edits go to Python one after another, and the last gives the stored box */
  const edit = async (key, verb, ...numbers) => {
    setState("busy");
    waiting++;
    queue = queue.then(() => apply({ key, verb, numbers })).catch(toastTrouble);
    await queue;
    if (--waiting || signal.aborted) return;
    if (!location.hash.includes(form.kept.id)) rename(signal, `edit/${form.kept.id}`);
    refresh();
    setState("menu");
    return form.kept;
  };
  showScreen("menu", () => <Editor form={form} edit={edit} />);
}

/** @param {{ form: Form, edit: Editing }} props */
function Editor({ form: { kept, name, chapters, past, objection }, edit }) {
  const [open, turnTo] = useState((chapters.find(({ fault }) => fault) ?? chapters[0]).key);
  const byKey = Object.fromEntries(chapters.map((chapter) => [chapter.key, chapter]));
  const title = t("box-title", { game: phrase(`${kept.game}-title`) });
  return (
    <div class="editor">
      <Head title={title} back={`grown-ups/${kept.game}`}>
        <IconButton
          picture="shell/undo"
          label="undo"
          aria-disabled={!past.length}
          data-repeats
          onClick={() => edit("", "undo")}
        />
      </Head>
      <div class="benches scrolls card">
        <div class="stack">
          <label class="named">
            <b>{t("box-name")}</b>
            <input
              type="text"
              maxLength={24}
              autocomplete="off"
              placeholder={t("box-own")}
              data-test="box-name"
              value={name}
              onInput={(event) => edit(event.currentTarget.value, "name")}
            />
          </label>
          <Choice
            name="chapter"
            legend={t("box-contents")}
            values={Object.keys(byKey)}
            chosen={open}
            label={(key) => [
              <Icon key="icon" name={byKey[key].fault ? "shell/oops" : byKey[key].picture} />,
              tell(byKey[key].title),
            ]}
            help={tell(byKey[open].help)}
            onChange={turnTo}
          />
          <div class="fields" data-repeats>
            {byKey[open].fields.map((field) => (
              <Field key={field.key} field={field} edit={edit} objection={objection} />
            ))}
          </div>
        </div>
        <div class="stack">
          <Preview kept={kept} chapter={open} />
          <Findings key={JSON.stringify(kept.box)} kept={kept} />
          <Actions kept={kept} edit={edit} />
        </div>
      </div>
      <div class={kept.playable ? "verdict" : "verdict wrong"} role="status" data-test="verdict">
        {kept.playable && <p>{t("box-ready")}</p>}
        {chapters.map(({ title, fault }) => fault && <p>{`${tell(title)}: ${tell(fault)}`}</p>)}
      </div>
    </div>
  );
}
