// Pictures come in two packs of SVG text: what the menu needs, and the rest.
import { downloadText } from "../offline/download.js";

/** @type {Map<string, string>} */
const sources = new Map();
/** @type {Map<string, string>} */
const urls = new Map();
/** @type {Map<string, Promise<void>>} */
const packs = new Map();

/** @param {"menu" | "table"} name */
export function loadPictures(name) {
  const loading =
    packs.get(name) ??
    downloadText(`pictures-${name}`).then((text) => {
      for (const [picture, svg] of Object.entries(JSON.parse(text))) sources.set(picture, svg);
    });
  packs.set(name, loading);
  loading.catch(() => packs.delete(name));
  return loading;
}

export const pictureNames = () => [...sources.keys()];

/** @param {string} name */
export function pictureUrl(name) {
  let url = urls.get(name);
  if (!url) {
    const svg = sources.get(name);
    if (!svg) throw new Error(`no picture named ${name}`);
    // Chrome parses a data address once, but a blob's again for each element that shows it.
    url = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    urls.set(name, url);
  }
  return url;
}
