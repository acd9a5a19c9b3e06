// The box editor, drawn from the chapters in which a game describes its box.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Link } from "../dialogs/link.jsx";
import { ask } from "../engine/client.js";
import { go } from "../page/address.js";
import { Button, Choice, Icon, IconButton } from "../page/controls.jsx";
import { confirmErasing, openDialog } from "../page/dialog.jsx";
import { Awaited } from "../page/errors.jsx";
import { exportFile } from "../page/files.js";
import { refresh, showScreen } from "../page/screen.js";
import { phrase, t, tell } from "../page/words.js";
import { readBoxes } from "../store/device.js";
import { BoxDraft, nameOfBox, newBox } from "./draft.js";
import { Field } from "./fields.jsx";
import { Findings, Preview } from "./preview.jsx";

/** @import { KeptBox } from "../contract.js" */

/** @type {(route: import("../page/address.js").Route, signal: AbortSignal) => Promise<void>} */
export async function showEditor({ subject, query }, signal) {
  const stored = (await readBoxes()).find(({ id }) => id === subject);
  signal.throwIfAborted();
  if (subject && !stored) return go("grown-ups", { replace: true }); // as Back after Delete does
  const first = await (stored
    ? ask("edit_box", { kept: stored, edit: null, past: [] })
    : newBox(query.get("game") ?? "", t("box-own")));
  signal.throwIfAborted();
  const draft = new BoxDraft(first, stored, signal);
  let open = (first.chapters.find(({ fault }) => fault) ?? first.chapters[0]).key;
  /** @param {string} key */
  const turnTo = (key) => {
    open = key;
    refresh();
  };
  showScreen("menu", () => {
    const { kept, chapters, past } = draft.form;
    const byKey = Object.fromEntries(chapters.map((chapter) => [chapter.key, chapter]));
    return (
      <div class="editor">
        <div class="head">
          <IconButton
            picture="shell/back"
            text={t("box-back")}
            test="back"
            onClick={() => go(`grown-ups/${kept.game}`)}
          />
          <h1>{t("box-title", { game: phrase(`${kept.game}-title`) })}</h1>
          <IconButton
            picture="shell/undo"
            text={t("undo")}
            test="undo"
            aria-disabled={!past.length}
            data-repeats
            onClick={() => draft.edit("", "undo")}
          />
        </div>
        <div class="benches scrolls card">
          <div class="stack">
            <Name draft={draft} />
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
                <Field key={field.key} field={field} draft={draft} />
              ))}
            </div>
          </div>
          <div class="stack">
            <Preview kept={kept} chapter={open} />
            <Findings kept={kept} />
            <Actions draft={draft} />
          </div>
        </div>
        <div class={kept.playable ? "verdict" : "verdict wrong"} role="status" data-test="verdict">
          {kept.playable && <p>{t("box-ready")}</p>}
          {chapters.map(
            ({ key, title, fault }) =>
              fault && (
                <p key={key}>
                  <b>{tell(title)}:</b> {tell(fault)}
                </p>
              ),
          )}
        </div>
      </div>
    );
  });
}

/** @param {{ draft: BoxDraft }} props Python tidies the name, but not under the typist's fingers */
function Name({ draft }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    if (field.current && !draft.isTyping) field.current.value = draft.form.kept.name;
  });
  return (
    <label class="named">
      <b>{t("box-name")}</b>
      <input
        type="text"
        maxLength={24}
        autocomplete="off"
        placeholder={t("box-own")}
        data-test="box-name"
        ref={field}
        onInput={(event) => draft.edit(event.currentTarget.value, "name")}
      />
    </label>
  );
}

/** @param {{ draft: BoxDraft }} props */
function Actions({ draft }) {
  const { game, playable } = draft.form.kept;
  /** @type {(then: (kept: KeptBox) => unknown) => () => unknown} */
  const whenKept = (then) => async () => {
    await draft.keep();
    if (!draft.signal.aborted) then(draft.form.kept);
  };
  const remove = async () => {
    const question = t("delete-question", { name: nameOfBox(draft.form.kept) });
    if (!(await confirmErasing(t("delete"), question))) return;
    await draft.remove();
    go(`grown-ups/${game}`, { replace: true });
  };
  return (
    <div class="actions">
      <Button
        picture="shell/play"
        text={t("box-use")}
        kind="primary"
        test="use-box"
        disabled={!playable}
        onClick={whenKept(({ id }) => go(`new/${game}`, { parameters: { box: id } }))}
      />
      <Button
        picture="workshop/printer"
        text={t("print")}
        test="print"
        disabled={!playable}
        onClick={whenKept(({ id }) => go("print", { parameters: { game, box: id } }))}
      />
      <Button
        picture="shell/send"
        text={t("box-send")}
        test="send-box"
        disabled={!playable}
        onClick={whenKept(openSend)}
      />
      <Button picture="shell/copy" text={t("box-copy")} test="copy-box" onClick={draft.copy} />
      <Button picture="shell/bin" text={t("delete")} test="delete-box" onClick={remove} />
    </div>
  );
}

/** @param {KeptBox} kept */
function openSend(kept) {
  const packing = ask("send_box", { kept });
  const name = ["burrow", kept.game, ...(kept.name.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-");
  openDialog(
    "shell/send",
    () => t("box-send"),
    () => (
      <Awaited work={packing}>
        {([file, link]) => (
          <>
            <Button
              picture="shell/export"
              text={t("box-export")}
              test="export-box"
              onClick={() => exportFile(name, file)}
            />
            <Link hash={link} />
          </>
        )}
      </Awaited>
    ),
  );
}
