// The kinds of field that a box is edited in. Each only reports what was done to it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Icon, IconButton } from "../page/controls.jsx";
import { t, tell } from "../page/words.js";
import { Points } from "./points.jsx";

/** @import { Chapter, Quantity, Graph, Listing } from "../contract.js" */
/** @typedef {import("./draft.js").BoxDraft["edit"]} Edit */

/** @param {{ field: Chapter["fields"][number], draft: import("./draft.js").BoxDraft }} props */
export function Field({ field, draft: { edit, form } }) {
  if (field.kind === "shortcut") {
    const press = () => edit(field.key, "press");
    return (
      <Button picture={field.picture} text={tell(field.label)} test={field.key} onClick={press} />
    );
  }
  return (
    <>
      {(field.kind !== "list" || field.resizable) && <Stepper field={field} edit={edit} />}
      {form.objection?.[0] === field.key && (
        <p class="fault" role="alert">
          {tell(form.objection[1])}
        </p>
      )}
      {field.kind === "list" && <Entries field={field} edit={edit} />}
      {field.kind === "graph" && <Points field={field} edit={edit} />}
    </>
  );
}

/** @param {{ field: Quantity | Listing | Graph, edit: Edit }} props */
function Stepper({ field: { key, label, picture, count, least, most }, edit }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [answers, setAnswers] = useState(0);
  useLayoutEffect(() => {
    if (input.current) input.current.value = String(count);
  }, [count, answers]);
  const set = async () => {
    const typed = input.current?.valueAsNumber ?? Number.NaN;
    if (Number.isFinite(typed)) await edit(key, "set", typed);
    setAnswers((before) => before + 1);
  };
  const name = tell(label);
  return (
    <div class="stepper" data-test={key}>
      <Icon name={picture} />
      <label for={key}>{name}</label>
      <IconButton
        picture="shell/minus"
        text={t("box-fewer", { name })}
        test="fewer"
        aria-disabled={count <= least}
        onClick={() => edit(key, "step", -1)}
      />
      <input type="number" id={key} min={least} max={most} ref={input} onChange={set} />
      <IconButton
        picture="shell/plus"
        text={t("box-more", { name })}
        test="more"
        aria-disabled={count >= most}
        onClick={() => edit(key, "step", 1)}
      />
    </div>
  );
}

/** @param {{ field: Listing, edit: Edit }} props */
function Entries({ field: { key, label, columns, entries, resizable, count, least }, edit }) {
  /** @type {(entry: Listing["entries"][number], at: number) => import("preact").ComponentChild} */
  const row = ([name, pictures, values], at) => (
    <tr key={at}>
      <th scope="row">
        <span class="unseen">{tell(name)}</span>
        <span aria-hidden="true">{at + 1}</span>
        {pictures.map((picture) => (
          <Icon key={picture} name={picture} />
        ))}
      </th>
      {columns.map(([heading, options], column) => (
        <td key={column}>
          <select
            aria-label={`${tell(name)}: ${tell(heading)}`}
            value={values[column]}
            onChange={(event) => edit(key, "choose", at, column, event.currentTarget.selectedIndex)}
          >
            {options.map(([value, words]) => (
              <option key={value} value={value}>
                {tell(words)}
              </option>
            ))}
          </select>
        </td>
      ))}
      {resizable && (
        <td>
          <IconButton
            picture="shell/bin"
            text={t("box-remove", { name: tell(name) })}
            aria-disabled={count <= least}
            onClick={() => edit(key, "remove", at)}
          />
        </td>
      )}
    </tr>
  );
  return (
    <table class="entries" aria-label={tell(label)}>
      <thead>
        <tr>
          <td />
          {columns.map(([heading], column) => (
            <th key={column} scope="col">
              {tell(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{entries.map(row)}</tbody>
    </table>
  );
}
