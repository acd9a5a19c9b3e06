// Files and text going out and coming in.

/** @type {(name: string, json: string | string[]) => void} the name is without an ending */
export function exportFile(name, json) {
  const href = URL.createObjectURL(new Blob([json].flat(), { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(file: Blob, how: "readAsText" | "readAsDataURL") => Promise<string>} */
const read = (file, how) =>
  new Promise((resolve, onerror) => {
    const onload = () => resolve(String(reader.result));
    const reader = Object.assign(new FileReader(), { onload, onerror });
    reader[how](file);
  });

/** @param {Blob} file as UTF-8, unless a byte-order mark says otherwise */
export const readText = (file) => read(file, "readAsText");

/** @param {Blob} file its bytes cross to Python as text */
export const toBase64 = async (file) =>
  (await read(file, "readAsDataURL")).split(";base64,")[1] ?? "";

/** @type {(text: string) => Promise<boolean>} whether it is on the clipboard now */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
