// Draws on one canvas, and only where something has changed. The backdrop is painted once, off
// screen, and copied from there: a browser shows one opaque canvas far more cheaply than two layers.
import { apart, overlap } from "./areas.js";
import { canvasLoss, contextOf, newCanvas } from "./canvas.js";
import { loadImages } from "./images.js";
import { loadFont, paint } from "./paint.js";
import { areaOf, press, Sprites } from "./sprites.js";

/** @import { Item, Part, Script, Size } from "../contract.js" */
/** @import { Area } from "./areas.js" */
/** @import { Matrix, Pose } from "./poses.js" */
/** @import { Sprite } from "./sprites.js" */
/**
 * A pose as it is on the canvas.
 * @typedef {object} Stamp
 * @property {Pose} pose
 * @property {Sprite} sprite
 * @property {Matrix} matrix
 * @property {number} opacity
 * @property {Area} area
 * @property {string} after the id of the pose below it
 */

const MAX_PIXELS = 9_000_000; // iOS leaves a canvas blank past 16.7 million
const MAX_DENSITY = 3;
const FINE_DENSITY = 2;
const GROUND = "#7fb24f"; // wherever a backdrop leaves a gap

/**
 * @param {Item[]} items
 * @returns {Part[]} those of their children too
 */
function partsOf(items) {
  return items.flatMap((item) => [...item.parts, ...partsOf(item.children ?? [])]);
}

export class Renderer {
  canvas = newCanvas({ className: "scene", width: 0 });

  #backdrop = newCanvas({ width: 0 });
  #context;
  #backdropContext;
  #sprites = new Sprites(1, []);
  /** @type {Map<string, Stamp>} what is on the canvas */
  #drawn = new Map();
  /** @type {{ backdrop: Item[], poses: Pose[] }} all that it takes to paint the same again */
  #shown = { backdrop: [], poses: [] };

  /** @param {{ isClear?: boolean }} [kind] a clear canvas shows what lies under it */
  constructor({ isClear = false } = {}) {
    this.isClear = isClear;
    this.#context = contextOf(this.canvas, { alpha: isClear });
    this.#backdropContext = contextOf(this.#backdrop, { alpha: isClear });
  }

  /**
   * Starts afresh, at a new size or density or with new names.
   * @param {Item[]} backdrop
   * @param {Size} size in scene units
   * @param {number} zoom CSS pixels to a scene unit
   * @param {string[]} names
   */
  async reset(backdrop, [width, height], zoom, names) {
    await Promise.all([loadImages(partsOf(backdrop)), loadFont(names)]);
    this.release();
    const wanted = zoom * Math.min(devicePixelRatio, MAX_DENSITY);
    const density = Math.min(wanted, Math.sqrt(MAX_PIXELS / (width * height)));
    this.#sprites = new Sprites(density, names);
    for (const canvas of [this.canvas, this.#backdrop]) {
      canvas.width = Math.round(width * density);
      canvas.height = Math.round(height * density);
    }
    // At a density such as 2.625 the canvas misses its box by a fraction of a pixel, and a browser
    // would smooth all of it in every frame.
    this.canvas.classList.toggle("exact", density === zoom * devicePixelRatio);
    this.#shown = { backdrop, poses: [] };
    this.#paintBackdrop();
    canvasLoss.addEventListener("wiped", this.#repaint);
  }

  /** Gives the canvases' memory back. */
  release() {
    canvasLoss.removeEventListener("wiped", this.#repaint);
    this.#sprites.release();
    this.#drawn.clear();
    this.#backdrop.width = 0;
    this.canvas.width = 0;
  }

  /** Whether anything is on the backdrop. */
  get hasDrawn() {
    return this.#drawn.size > 0;
  }

  /** The names of the pictures on show. */
  get pictures() {
    const { backdrop, poses } = this.#shown;
    const parts = [...partsOf(backdrop), ...poses.flatMap((pose) => pose.parts)];
    return [...new Set(parts.flatMap((part) => part.picture ?? []))];
  }

  /**
   * Loads the pictures that a timeline needs.
   * @param {Item[]} items
   * @param {Script} script
   */
  prepare(items, { props, spans }) {
    const dresses = spans.flatMap(([, , , parts]) => parts ?? []);
    return loadImages([...partsOf([...items, ...props.map(([prop]) => prop)]), ...dresses]);
  }

  /** @param {Pose[]} poses all of them, of which only the areas that differ are drawn again */
  draw(poses) {
    if (!this.canvas.width) return;
    const before = this.#drawn;
    this.#shown.poses = poses;
    this.#drawn = new Map();
    let after = "";
    for (const pose of poses) {
      if (pose.opacity <= 0) continue;
      const known = before.get(pose.id);
      const isKnown = known?.pose === pose && known.after === after;
      this.#drawn.set(pose.id, isKnown ? known : this.#stamp(pose, after));
      after = pose.id;
    }
    const changed = [...missingFrom(before, this.#drawn), ...missingFrom(this.#drawn, before)];
    for (const area of apart(changed)) this.#redraw(area);
  }

  /**
   * Paints the sprites of these poses, which a browser would put off until each is first used.
   * @param {Pose[]} poses
   */
  warmUp(poses) {
    const context = contextOf(newCanvas({ width: 1, height: 1 }));
    for (const pose of poses) {
      const { sprite } = this.#stamp(pose, "");
      if (sprite !== this.#drawn.get(pose.id)?.sprite) context.drawImage(sprite.canvas, 0, 0);
    }
  }

  /**
   * Gives other poses on this backdrop, on a canvas of their own.
   * @param {Pose[]} poses
   */
  photograph(poses) {
    const photo = newCanvas({ width: this.#backdrop.width, height: this.#backdrop.height });
    if (!photo.width) return undefined;
    const context = contextOf(photo);
    context.drawImage(this.#backdrop, 0, 0);
    for (const pose of poses) {
      const { sprite, matrix, opacity } = this.#stamp(pose, "");
      press(context, sprite, matrix, opacity);
    }
    return photo;
  }

  #paintBackdrop() {
    const context = this.#backdropContext;
    const { width, height } = this.#backdrop;
    const { density, names } = this.#sprites;
    context.fillStyle = GROUND;
    if (!this.isClear) context.fillRect(0, 0, width, height);
    for (const { parts, box } of this.#shown.backdrop) {
      const [x, y, across, down] = box.map((length) => length * density);
      paint(context, parts, [x, y, across, down], names);
    }
    this.#redraw([0, 0, width, height]);
  }

  #repaint = () => {
    this.#sprites.release();
    this.#drawn.clear();
    this.#paintBackdrop();
    this.draw(this.#shown.poses);
  };

  /** @param {Area} area */
  #redraw(area) {
    const context = this.#context;
    const [left, top, right, bottom] = area;
    context.save();
    // What is at rest is copied pixel for pixel. Smoothing what moves is a sixth of all the work
    // without a GPU, and cannot be seen where the pixels are this small.
    context.imageSmoothingEnabled = this.#sprites.density < FINE_DENSITY;
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.clearRect(left, top, right - left, bottom - top);
    context.drawImage(this.#backdrop, 0, 0);
    for (const { sprite, matrix, opacity, area: own } of this.#drawn.values()) {
      if (overlap(area, own)) press(context, sprite, matrix, opacity);
    }
    context.restore();
  }

  /**
   * @param {Pose} pose
   * @param {string} after
   * @returns {Stamp}
   */
  #stamp(pose, after) {
    const { parts, width, height, opacity, moving } = pose;
    const [a, b, c, d, e, f] = pose.matrix;
    const { density } = this.#sprites;
    const upright = Math.abs(a - 1) + Math.abs(b) + Math.abs(c) + Math.abs(d - 1) < 1e-4;
    let sprite = this.#sprites.of(parts, width, height);
    /** @type {Matrix} */
    let matrix = [a, b, c, d, e * density, f * density];
    if (!upright && !moving) sprite = this.#sprites.turned(sprite, matrix);
    // On whole pixels a sprite stays sharp.
    if (upright || !moving) matrix = [1, 0, 0, 1, Math.round(matrix[4]), Math.round(matrix[5])];
    const area = areaOf(sprite, matrix);
    return { pose, sprite, matrix, opacity: Math.min(1, Math.max(0, opacity)), area, after };
  }
}

/**
 * Gives the areas of the stamps that are not among the others, or look different there.
 * @param {Map<string, Stamp>} others
 * @param {Map<string, Stamp>} stamps
 */
function missingFrom(others, stamps) {
  const areas = [];
  for (const [id, stamp] of stamps) {
    const other = others.get(id);
    if (other === stamp) continue;
    const { sprite, opacity, after, matrix, area } = stamp;
    const same =
      other?.sprite === sprite &&
      other.opacity === opacity &&
      // Only a change of order matters, and not a neighbour that comes or goes.
      (other.after === after || !others.has(after) || !stamps.has(other.after)) &&
      other.matrix.every((value, index) => value === matrix[index]);
    if (!same) areas.push(area);
  }
  return areas;
}
