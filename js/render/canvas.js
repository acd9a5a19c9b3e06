// A browser may clear any canvas, on screen or off, as when its graphics process is reset.

/** Sends "wiped" when some have come back empty, so that all is painted again. */
export const canvasLoss = new EventTarget();

let timer = 0;

/** They come back one by one. */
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
