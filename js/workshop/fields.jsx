// The kinds of field that a box is edited in. Each only reports what was done to it.
import { Button, Icon, IconButton } from "../page/controls.jsx";
import { t, tell } from "../page/words.js";
import { Points } from "./points.jsx";

/** @import { Chapter, Form, Quantity, Graph, Listing } from "../contract.js" */
/** @import { Editing } from "./editor.jsx" */

/** @param {{ field: Chapter["fields"][number], edit: Editing, objection: Form["objection"] }} props */
export function Field({ field, edit, objection }) {
  if (field.kind === "shortcut") {
    const press = () => edit(field.key, "press");
    return (
      <Button picture={field.picture} text={tell(field.label)} test={field.key} onClick={press} />
    );
  }
  return (
    <>
      {(field.kind !== "list" || field.resizable) && <Stepper field={field} edit={edit} />}
      {objection?.[0] === field.key && (
        <p class="fault" role="alert">
          {tell(objection[1])}
        </p>
      )}
      {field.kind === "list" && <Entries field={field} edit={edit} />}
      {field.kind === "graph" && <Points field={field} edit={edit} />}
    </>
  );
}

/** @param {{ field: Quantity | Listing | Graph, edit: Editing }} props */
function Stepper({ field: { key, label, picture, count, least, most }, edit }) {
  /** @param {import("preact").TargetedEvent<HTMLInputElement>} event */
  const set = ({ currentTarget: { valueAsNumber: typed } }) =>
    edit(key, "set", Number.isFinite(typed) ? typed : count);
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
      <input type="number" id={key} min={least} max={most} value={count} onChange={set} />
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

/** @param {{ field: Listing, edit: Editing }} props */
function Entries({ field: { key, label, columns, entries, resizable, count, least }, edit }) {
  /**
   * @param {Listing["entries"][number]} entry
   * @param {number} at
   * @returns {import("preact").ComponentChild}
   */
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
