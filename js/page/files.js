// Files and text going out and coming in.

/** @type {(name: string, json: string | string[]) => void} the name is without an ending */
export function exportFile(name, json) {
  const href = URL.createObjectURL(new Blob([json].flat(), { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(file: Blob) => Promise<string>} as UTF-8, unless a byte-order mark says otherwise */
export const readText = (file) =>
  new Promise((resolve, onerror) => {
    const onload = () => resolve(String(reader.result));
    const reader = Object.assign(new FileReader(), { onload, onerror });
    reader.readAsText(file);
  });

/** @param {Blob} file its bytes cross to Python as text */
export async function toBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(binary);
}

/** @type {(text: string) => Promise<boolean>} whether it is on the clipboard now */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
