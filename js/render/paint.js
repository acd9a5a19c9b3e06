// Paints an item's parts: pictures, shapes and text.
import { bitmap } from "./images.js";

/** @import { Rect, Part, Point } from "../contract.js" */

const FONT = "Fredoka, sans-serif";

/** @param {string[]} names */
export function loadFont(names) {
  return document.fonts.load(`600 16px ${FONT}`, `0${names.join("")}`).catch(() => {});
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Part[]} parts
 * @param {Rect} frame the item's box, in the canvas's own pixels
 * @param {string[]} names by seat
 */
export function paint(context, parts, frame, names) {
  const unit = Math.min(frame[2], frame[3]);
  for (const part of parts) {
    const [x, y, width, height] = part.box ?? [0, 0, 1, 1];
    /** @type {Rect} */
    const box = [...inFrame(frame, [x, y]), width * frame[2], height * frame[3]];
    context.save();
    context.globalAlpha = part.opacity ?? 1;
    if (part.picture) paintPicture(context, part.picture, part, box, unit);
    else if (part.shape) paintShape(context, part, frame, box, unit);
    else paintText(context, part.text ?? names[part.name ?? 0], part, box);
    context.restore();
  }
}

/**
 * Gives the point at these fractions of a frame.
 * @param {Rect} frame
 * @param {Point} point
 * @returns {Point}
 */
export const inFrame = (frame, [x, y]) => [frame[0] + x * frame[2], frame[1] + y * frame[3]];

/**
 * Paints a picture as large as fits its box.
 * @param {CanvasRenderingContext2D} context
 * @param {string} name
 * @param {Part} part
 * @param {Rect} box
 * @param {number} unit
 */
function paintPicture(context, name, part, [x, y, width, height], unit) {
  if (part.radius) {
    context.beginPath();
    context.roundRect(x, y, width, height, part.radius * unit);
    context.clip();
  }
  const image = bitmap(name, width, height);
  const left = x + (width - image.width) / 2;
  const top = y + (height - image.height) / 2;
  if (!part.angle) return context.drawImage(image, Math.round(left), Math.round(top));
  context.translate(x + width / 2, y + height / 2);
  context.rotate((part.angle * Math.PI) / 180);
  context.drawImage(image, -image.width / 2, -image.height / 2);
}

/**
 * Paints a rectangle, an ellipse, or a curve through points.
 * @param {CanvasRenderingContext2D} context
 * @param {Part} part
 * @param {Rect} frame
 * @param {Rect} box
 * @param {number} unit
 */
function paintShape(context, part, frame, [x, y, width, height], unit) {
  context.beginPath();
  if (part.shape === "rect") context.roundRect(x, y, width, height, (part.radius ?? 0) * unit);
  else if (part.shape === "ellipse") {
    context.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
  } else {
    const points = (part.points ?? []).map((point) => inFrame(frame, point));
    curveThrough(context, points, part.shape === "blob");
  }
  if (part.fill) {
    const depth = Math.min(0.04 * unit, 8);
    const shadow = { shadowColor: "#2a180a66", shadowBlur: 1.6 * depth, shadowOffsetY: depth };
    Object.assign(context, { fillStyle: part.fill }, part.shadow && shadow);
    context.fill();
    context.shadowColor = "transparent";
  }
  if (part.stroke && part.width) {
    const pen = { lineWidth: part.width * unit, lineCap: "round", lineJoin: "round" };
    Object.assign(context, { strokeStyle: part.stroke }, pen);
    context.stroke();
  }
}

/**
 * A Catmull-Rom spline, which passes through every point.
 * @param {Pick<CanvasPath, "moveTo" | "bezierCurveTo">} context
 * @param {Point[]} points
 * @param {boolean} closed
 */
export function curveThrough(context, points, closed) {
  const count = points.length;
  /** @param {number} index */
  const at = (index) =>
    points[closed ? (index + count) % count : Math.min(Math.max(index, 0), count - 1)];
  context.moveTo(...points[0]);
  for (let index = 0; index < (closed ? count : count - 1); index++) {
    const [before, from, to, after] = [-1, 0, 1, 2].map((step) => at(index + step));
    context.bezierCurveTo(
      from[0] + (to[0] - before[0]) / 6,
      from[1] + (to[1] - before[1]) / 6,
      to[0] - (after[0] - from[0]) / 6,
      to[1] - (after[1] - from[1]) / 6,
      ...to,
    );
  }
}

/**
 * Paints a numeral or a name in the middle of its box.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {Part} part
 * @param {Rect} box
 */
function paintText(context, text, part, [x, y, width, height]) {
  const size = part.text ? 1.05 * height : height;
  context.font = `600 ${size}px ${FONT}`;
  const natural = context.measureText(text).width;
  // A numeral shrinks until it fits. A name only shrinks a little, and is then shortened.
  const shrunk = Math.max(part.text ? 0 : 0.8, Math.min(1, width / natural)) * size;
  context.font = `600 ${shrunk}px ${FONT}`;
  const letters = [...text];
  let shown = text;
  while (!part.text && letters.length > 1 && context.measureText(shown).width > width + 1) {
    letters.pop();
    shown = `${letters.join("").trimEnd()}…`;
  }
  Object.assign(context, { fillStyle: part.fill, textAlign: "center" });
  context.fillText(shown, x + width / 2, y + height / 2 + 0.35 * shrunk);
}
