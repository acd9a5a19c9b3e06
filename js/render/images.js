// Parsing an SVG and drawing it are both slow, so each picture is parsed once and drawn once a size.
// None is parsed before it is needed: in Chromium, each parsed one slows every task of the page.
import { loadPacksOf, loadPictures, pictureUrl } from "../page/pictures.js";
import { canvasLoss, newCanvas } from "./canvas.js";
import { CanvasCache } from "./canvas-cache.js";

/** @import { Part } from "../contract.js" */

const MANY = 200;

/** @type {Map<string, HTMLImageElement>} */
const images = new Map();
/** @type {CanvasCache<{ canvas: HTMLCanvasElement }>} */
const bitmaps = new CanvasCache(5_000_000);
canvasLoss.addEventListener("wiped", releaseBitmaps);

/** @param {string} name */
async function load(name) {
  await Promise.all(loadPacksOf(name));
  const image = new Image();
  await new Promise((resolve, reject) => {
    Object.assign(image, { onload: resolve, onerror: reject, src: pictureUrl(name) });
  });
  images.set(name, image);
  return image;
}

/**
 * Loads every picture that these parts need.
 * @param {Part[]} parts
 */
export async function loadImages(parts) {
  const names = new Set(parts.map((part) => part.picture ?? ""));
  await Promise.all([...names].filter((name) => name && !images.has(name)).map(load));
}

/** @param {string[]} pictures that a table is about to need. If one is missing, the table says so. */
export const loadAhead = (pictures) =>
  loadPictures("table")
    .then(() => loadImages(pictures.map((picture) => ({ picture }))))
    .catch(() => {});

/**
 * A loaded picture, as large as fits in this many pixels.
 * @param {string} name
 * @param {number} width
 * @param {number} height
 * @returns {HTMLCanvasElement}
 */
export function bitmap(name, width, height) {
  const image = /** @type {HTMLImageElement} */ (images.get(name));
  const natural = [image.width, image.height];
  const scale = Math.min(width / natural[0], height / natural[1]);
  const [across, down] = natural.map((side) => Math.ceil(side * scale - 0.5) || 1);
  return bitmaps.get(`${across} ${name}`, () => {
    const canvas = newCanvas({ width: across, height: down });
    canvas.getContext("2d")?.drawImage(image, 0, 0, across, down);
    return { canvas };
  }).canvas;
}

/**
 * Lets go of the parsed pictures, between two screens.
 * @param {boolean} always otherwise only if there are many, since the next screen may need them
 */
export function forgetImages(always) {
  if (always || images.size > MANY) images.clear();
}

export function releaseBitmaps() {
  bitmaps.release();
}
