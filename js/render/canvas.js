// A browser may clear any canvas, on screen or off, as when its graphics process is reset.

/** Sends "wiped" when some canvases have come back empty, so that all is painted again. */
export const canvasLoss = new EventTarget();

let timer = 0;

/** Canvases come back one by one. */
function noteLoss() {
  clearTimeout(timer);
  timer = window.setTimeout(() => canvasLoss.dispatchEvent(new Event("wiped")), 30);
}

/** @param {Partial<Pick<HTMLCanvasElement, "width" | "height" | "className">>} properties */
export function newCanvas(properties) {
  const canvas = Object.assign(document.createElement("canvas"), properties);
  canvas.addEventListener("contextrestored", noteLoss);
  return canvas;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function contextOf(canvas, settings) {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("the browser has no memory for another canvas");
  return context;
}

/** Protection against fingerprinting hands out noise for whatever is read back from a canvas. */
export function canReadBack() {
  const context = newCanvas({ width: 2, height: 2 }).getContext("2d");
  context?.fillRect(0, 0, 2, 2);
  const bytes = context?.getImageData(0, 0, 2, 2).data;
  return bytes?.every((byte, at) => Math.abs(byte - (at % 4 === 3 ? 255 : 0)) < 8);
}
