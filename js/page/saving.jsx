// Hands a file to the grown-up. On iOS that works only in a tap of its own, by the share sheet.

import { Button } from "./controls.jsx";
import { openDialog } from "./dialog.jsx";
import { isIos } from "./platform.js";

/**
 * Gives a JSON file. The name is given without its ending.
 * @param {string} name
 * @param {BlobPart} json
 * @returns {File}
 */
export const jsonFile = (name, json) =>
  new File([json], `${name}.json`, { type: "application/json" });

/**
 * @param {string} name
 * @param {string} json
 */
export function exportFile(name, json) {
  const files = [jsonFile(name, json)];
  if (!saveUnasked(files))
    openDialog("shell/export", "file-save", () => <SaveButton files={files} />);
}

/**
 * Saves files without a further tap, and gives whether this browser allows that.
 * @param {File[]} files
 */
export function saveUnasked(files) {
  if (!isIos()) download(files);
  return !isIos();
}

/** @param {{ files: File[], kind?: string }} props */
export function SaveButton({ files, kind = "primary" }) {
  const save = () => {
    if (!(isIos() && navigator.canShare?.({ files }))) return download(files);
    navigator.share({ files }).catch((error) => error.name === "AbortError" || download(files));
  };
  return <Button picture="shell/export" label="file-save" kind={kind} onClick={save} />;
}

/** @param {File[]} files */
function download(files) {
  for (const file of files) {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
