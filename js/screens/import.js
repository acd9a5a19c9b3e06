// Takes in a saved game, a family's shelf, or a pasted link.
import { ask } from "../engine/client.js";
import { go, revisit } from "../page/address.js";
import { openDialog } from "../page/dialog.js";
import { button, fill, h } from "../page/dom.js";
import { readFile } from "../page/files.js";
import { toast } from "../page/toast.js";
import { t } from "../page/words.js";
import { Problem } from "../problem.js";
import * as saves from "../store/saves.js";
import { importShelf, parseShelf } from "../store/shelf.js";
import { explain } from "./trouble.js";

export function openImport() {
  const status = h("div", { class: "fault", role: "alert" });
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    fill(status, h("p", { class: "small" }, t("loading")));
    await importFile(file).catch((error) => fill(status, ...explain(error)));
    picker.value = "";
  });
  const field = h("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "data-test": "pasted",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const packed = /(?:#|%23)\/link\/([\w.-]*)/.exec(
      field.value.replace(/\s+(?=[\w-]{20,}|[\w-]*z\s*$)/g, ""),
    )?.[1];
    if (packed === undefined) fill(status, ...explain(new Problem("not-a-link")));
    else go(`link/${packed}`);
  };
  openDialog(
    "shell/import",
    t("import"),
    h(
      "form",
      { class: "stack", onsubmit },
      h("label", { class: "stack" }, t("import-link"), field),
      button("shell/play", t("import-open"), () => {}, {
        type: "submit",
        "data-test": "open-link",
      }),
    ),
    button("shell/import", t("import-file"), () => picker.click(), { "data-test": "choose-file" }),
    picker,
    status,
  );
}

/** @param {File} file */
async function importFile(file) {
  const { text, base64 } = await readFile(file);
  const shelf = parseShelf(text);
  if (shelf) {
    toast(t("toast-shelf-imported", { games: await importShelf(shelf) }));
    return revisit();
  }
  let summary = await ask("read_file", { base64, fallback_id: saves.newId() });
  const { stored, save: known } = await saves.find(summary.id);
  const standing =
    known && (await ask("compare", { saved: known.record, incoming: summary.record }));
  if (known && standing === "later") await saves.keep({ ...known, ...summary }, known);
  else if (standing !== "same") {
    // An import never replaces what it does not continue.
    if (stored !== undefined)
      summary = await ask("copy", { record: summary.record, new_id: saves.newId() });
    await saves.keep(saves.newSave(summary));
  }
  go(`game/${summary.id}`);
}
