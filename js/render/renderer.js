// Draws on two canvases: the backdrop once, and above it only what has changed.
import { apart, overlap } from "./areas.js";
import { canvasLoss, newCanvas } from "./canvas.js";
import { loadImages } from "./images.js";
import { loadFont, paint } from "./paint.js";
import { areaOf, press, Sprites } from "./sprites.js";

/** @import { Rect, Item, Script, Size } from "../contract.js" */
/** @import { Area } from "./areas.js" */
/** @import { Matrix, Pose } from "./poses.js" */
/** @import { Sprite } from "./sprites.js" */
/** @typedef {{ pose: Pose, sprite: Sprite, matrix: Matrix, opacity: number, area: Area, after: string }} Stamp */

const MAX_PIXELS = 9_000_000; // iOS leaves a canvas blank past 16.7 million
const MAX_DENSITY = 3;

/** @type {(items: Item[]) => Item["parts"]} */
const partsOf = (items) =>
  items.flatMap((item) => [...item.parts, ...partsOf(item.children ?? [])]);

export class Renderer {
  #backdrop = newCanvas({ className: "backdrop" });
  #canvas = newCanvas({ className: "scene" });
  canvases = [this.#backdrop, this.#canvas];

  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #sprites = new Sprites(1, []);
  /** @type {Map<string, Stamp>} what is on the canvas */
  #drawn = new Map();
  /** @type {{ backdrop: Item[], poses: Pose[] }} all that it takes to paint the same again */
  #shown = { backdrop: [], poses: [] };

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
    for (const canvas of this.canvases) {
      canvas.width = Math.round(width * density);
      canvas.height = Math.round(height * density);
    }
    this.#shown = { backdrop, poses: [] };
    this.#paintBackdrop();
    canvasLoss.addEventListener("wiped", this.#repaint);
  }

  #paintBackdrop() {
    const [context, { density, names }] = [this.#backdrop.getContext("2d"), this.#sprites];
    for (const { parts, box } of this.#shown.backdrop) {
      const frame = /** @type {Rect} */ (box.map((length) => length * density));
      if (context) paint(context, parts, frame, names);
    }
  }

  #repaint = () => {
    this.#sprites.release();
    this.#drawn.clear();
    for (const canvas of this.canvases) {
      canvas.getContext("2d")?.clearRect(0, 0, canvas.width, canvas.height);
    }
    this.#paintBackdrop();
    this.draw(this.#shown.poses);
  };

  release() {
    canvasLoss.removeEventListener("wiped", this.#repaint);
    this.#sprites.release();
    this.#drawn.clear();
    this.#backdrop.width = this.#canvas.width = 0;
  }

  /** @type {(items: Item[], script: Script) => Promise<void>} loads the pictures that they need */
  prepare(items, { props, spans }) {
    const dresses = spans.flatMap(([, , , parts]) => parts ?? []);
    return loadImages([...partsOf([...items, ...props.map(([prop]) => prop)]), ...dresses]);
  }

  /** @param {Pose[]} poses all of them, of which only the areas that differ are drawn again */
  draw(poses) {
    const [context, before] = [this.#context, this.#drawn];
    this.#shown.poses = poses;
    this.#drawn = new Map();
    for (const [index, pose] of poses.entries()) {
      const [known, after] = [before.get(pose.id), poses[index - 1]?.id];
      const isKnown = known?.pose === pose && known.after === after;
      this.#drawn.set(pose.id, isKnown ? known : this.#stamp(pose, after));
    }
    const changed = [...missingFrom(before, this.#drawn), ...missingFrom(this.#drawn, before)];
    for (const area of apart(changed)) {
      const [left, top, right, bottom] = area;
      context.save();
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
      context.clearRect(left, top, right - left, bottom - top);
      for (const stamp of this.#drawn.values()) {
        if (overlap(area, stamp.area)) put(context, stamp);
      }
      context.restore();
    }
  }

  /** @param {Pose[]} poses a browser puts off painting a sprite until it is first used */
  warmUp(poses) {
    const context = newCanvas({ width: 1, height: 1 }).getContext("2d");
    for (const pose of poses) context?.drawImage(this.#stamp(pose, "").sprite.canvas, 0, 0);
  }

  /** The names of those on show. */
  get pictures() {
    const { backdrop, poses } = this.#shown;
    const parts = [...partsOf(backdrop), ...poses.flatMap((pose) => pose.parts)];
    return [...new Set(parts.flatMap((part) => part.picture ?? []))];
  }

  /** @type {(poses: Pose[]) => Promise<Blob | null>} another scene on this backdrop, as a file */
  photograph(poses) {
    const photo = newCanvas({ width: this.#canvas.width, height: this.#canvas.height });
    const context = photo.getContext("2d");
    if (!context || !photo.width) return Promise.resolve(null);
    context.drawImage(this.#backdrop, 0, 0);
    for (const pose of poses) put(context, this.#stamp(pose, ""));
    return new Promise((resolve) => photo.toBlob(resolve, "image/jpeg", 0.8)).finally(() => {
      photo.width = 0;
    });
  }

  /** @type {(pose: Pose, after: string) => Stamp} */
  #stamp(pose, after) {
    const { parts, width, height, opacity, moving } = pose;
    const [a, b, c, d, e, f] = pose.matrix;
    const { density } = this.#sprites;
    const upright = Math.abs(a - 1) + Math.abs(b) + Math.abs(c) + Math.abs(d - 1) < 1e-4;
    let sprite = this.#sprites.of(parts, width, height);
    /** @type {Matrix} */
    let matrix = [a, b, c, d, e * density, f * density];
    if (!upright && !moving) sprite = this.#sprites.turned(sprite, matrix);
    // On whole pixels it stays sharp.
    if (upright || !moving) matrix = [1, 0, 0, 1, Math.round(matrix[4]), Math.round(matrix[5])];
    const area = areaOf(sprite, matrix);
    return { pose, sprite, matrix, opacity: Math.min(1, Math.max(0, opacity)), area, after };
  }
}

/** @type {(context: CanvasRenderingContext2D, stamp: Stamp) => void} */
const put = (context, { sprite, matrix, opacity }) => press(context, sprite, matrix, opacity);

/** @type {(others: Map<string, Stamp>, stamps: Map<string, Stamp>) => Area[]} */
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
