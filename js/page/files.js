// Files coming in, and text going out.

/**
 * Gives a file's bytes as text, in which they can cross to Python.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export const toBase64 = (file) =>
  new Promise((resolve, onerror) => {
    const onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    const reader = Object.assign(new FileReader(), { onload, onerror });
    reader.readAsDataURL(file);
  });

/**
 * Puts a text on the clipboard, and gives whether that worked.
 * @param {string} text
 * @returns {Promise<boolean>}
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
