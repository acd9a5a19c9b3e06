// Draws scenes on two canvases: the backdrop once, and above it only what has changed.
import { h } from "../page/dom.js";
import { apart, overlap } from "./areas.js";
import { loadImages } from "./images.js";
import { POINTER, withMarks } from "./marks.js";
import { atRest } from "./motions.js";
import { loadFont, paint } from "./paint.js";
import { Sprites } from "./sprites.js";
import { Transition } from "./transition.js";

/** @import { Box, Item, Size } from "../types.js" */
/** @import { Area } from "./areas.js" */
/** @import { Pose } from "./motions.js" */

const MAX_PIXELS = 9_000_000; // iOS leaves a canvas blank past 16.7 million
const MAX_DENSITY = 3;

export class Renderer {
  #backdrop = h("canvas", { class: "backdrop" });
  #canvas = h("canvas", { class: "scene" });
  element = h("div", { class: "canvases", "aria-hidden": "true" }, this.#backdrop, this.#canvas);

  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #sprites = new Sprites(1, []);
  /** @type {Item[]} */
  #items = [];
  /** @type {Pose[]} what is on the canvas */
  #drawn = [];
  #marking = { offered: false, stressed: /** @type {string[]} */ ([]) };
  /** @type {(() => void) | undefined} ends the animation under way */
  #finish;

  /**
   * Starts afresh, at a new size or density or with new names.
   * @param {Item[]} backdrop
   * @param {Size} size in scene units
   * @param {number} zoom CSS pixels to a scene unit
   * @param {string[]} names
   */
  async reset(backdrop, [width, height], zoom, names) {
    const pointer = { parts: [{ picture: POINTER }] };
    await Promise.all([loadImages([...backdrop, pointer]), loadFont(names)]);
    this.release();
    const wanted = zoom * Math.min(devicePixelRatio, MAX_DENSITY);
    const density = Math.min(wanted, Math.sqrt(MAX_PIXELS / (width * height)));
    this.#sprites = new Sprites(density, names);
    for (const canvas of [this.#backdrop, this.#canvas]) {
      canvas.width = Math.round(width * density);
      canvas.height = Math.round(height * density);
    }
    const context = this.#backdrop.getContext("2d");
    for (const { parts, box } of backdrop) {
      const frame = /** @type {Box} */ (box.map((length) => length * density));
      if (context) paint(context, parts, frame, names);
    }
  }

  release() {
    this.#finish?.();
    this.#sprites.release();
    this.#items = [];
    this.#drawn = [];
    this.#backdrop.width = this.#canvas.width = 0;
  }

  /**
   * Begins to show a scene.
   * @param {Item[]} items
   * @param {number} slowness 1 at the normal pace; 0 for no animation
   * @param {() => void} onRevealed told once the outcome can be seen, which may be at once
   * @returns {Promise<{ settled: Promise<void> }>} once its first frame is drawn
   */
  async show(items, slowness, onRevealed) {
    await loadImages(items);
    this.#finish?.();
    const before = this.#items;
    this.#items = items;
    this.#marking = { offered: false, stressed: [] };
    if (!slowness || !before.length) {
      this.#drawAtRest();
      onRevealed();
      return { settled: Promise.resolve() };
    }
    const transition = new Transition(this.#figures(before), this.#figures(items));
    return { settled: this.#animate(transition, slowness, onRevealed) };
  }

  /**
   * Marks what can be tapped or, given actions, only those.
   * @param {boolean} offered
   * @param {string[]} [stressed]
   */
  mark(offered, stressed = []) {
    this.#marking = { offered, stressed };
    if (!this.#finish) this.#drawAtRest();
  }

  /** @type {(ids: string[], slowness: number) => Promise<void>} */
  async wiggle(ids, slowness) {
    this.#finish?.();
    if (!slowness) return;
    const still = this.#figures(this.#marked().map(({ motion: _, ...item }) => item));
    const shaken = still.map(({ item, sprite }) => ({
      item: ids.includes(item.id) ? { ...item, motion: /** @type {const} */ ("wiggle") } : item,
      sprite,
    }));
    await this.#animate(new Transition(still, shaken), slowness);
  }

  /**
   * Of several items with one action, the scene moves the last. Let that be the one tapped.
   * @param {Item} tapped
   */
  favour(tapped) {
    const last = this.#items.findLast((item) => item.action === tapped.action) ?? tapped;
    this.#items = this.#items.map((item) => {
      if (item === last) return { ...item, id: tapped.id };
      return item === tapped ? { ...item, id: last.id } : item;
    });
  }

  /** @param {Item[]} items */
  #figures(items) {
    const visible = items.filter((item) => item.parts.length);
    return visible.map((item) => ({ item, sprite: this.#sprites.of(item) }));
  }

  #marked() {
    return withMarks(this.#items, this.#marking, this.#canvas.height / this.#sprites.density);
  }

  #drawAtRest() {
    this.#draw(this.#figures(this.#marked().filter((item) => !item.fleeting)).map(atRest));
  }

  /** @type {(transition: Transition, slowness: number, onRevealed?: () => void) => Promise<void>} */
  #animate(transition, slowness, onRevealed) {
    const reveal = () => {
      onRevealed?.();
      onRevealed = undefined;
    };
    return new Promise((resolve) => {
      let request = 0;
      /** @type {number | undefined} */
      let began;
      this.#finish = () => {
        cancelAnimationFrame(request);
        this.#finish = undefined;
        this.#drawAtRest();
        reveal();
        resolve();
      };
      /** @param {number} elapsed */
      const drawAt = (elapsed) => {
        if (elapsed >= transition.duration) return this.#finish?.();
        this.#draw(transition.poses(elapsed));
        if (elapsed >= transition.suspense) reveal();
        request = requestAnimationFrame((now) => {
          began ??= now - 1000 / 60;
          drawAt((now - began) / slowness);
        });
      };
      drawAt(0);
    });
  }

  /** @param {Pose[]} poses all of them, of which only the areas that differ are drawn again */
  #draw(poses) {
    const context = this.#context;
    const changed = [...missingFrom(this.#drawn, poses), ...missingFrom(poses, this.#drawn)];
    this.#drawn = poses;
    const bounds = poses.map((pose) => this.#bounds(pose));
    for (const area of apart(changed.map((pose) => this.#bounds(pose)))) {
      const [left, top, right, bottom] = area;
      context.save();
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
      context.clearRect(left, top, right - left, bottom - top);
      for (const [index, pose] of poses.entries()) {
        if (overlap(area, bounds[index])) this.#drawPose(pose);
      }
      context.restore();
    }
  }

  /** @param {Pose} pose */
  #drawPose({ sprite, box, angle, alpha }) {
    const context = this.#context;
    const [x, y, width, height] = box.map((length) => length * this.#sprites.density);
    context.globalAlpha = alpha ?? 1;
    if (!angle && Math.round(width) === sprite.width && Math.round(height) === sprite.height) {
      // On whole pixels it stays sharp.
      context.resetTransform();
      context.drawImage(
        sprite.canvas,
        Math.round(x) - sprite.margin,
        Math.round(y) - sprite.margin,
      );
      return;
    }
    context.setTransform(1, 0, 0, 1, x + width / 2, y + height / 2);
    context.rotate(((angle ?? 0) * Math.PI) / 180);
    context.scale(width / sprite.width, height / sprite.height);
    context.drawImage(sprite.canvas, -sprite.canvas.width / 2, -sprite.canvas.height / 2);
  }

  /** @type {(pose: Pose) => Area} */
  #bounds({ sprite, box, angle }) {
    const [x, y, width, height] = box.map((length) => length * this.#sprites.density);
    let across = (width * sprite.canvas.width) / sprite.width / 2 + 2;
    let down = (height * sprite.canvas.height) / sprite.height / 2 + 2;
    if (angle) across = down = Math.hypot(across, down);
    return [
      Math.floor(x + width / 2 - across),
      Math.floor(y + height / 2 - down),
      Math.ceil(x + width / 2 + across),
      Math.ceil(y + height / 2 + down),
    ];
  }
}

/** @type {(others: Pose[], poses: Pose[]) => Pose[]} the poses that have no equal among others */
function missingFrom(others, poses) {
  return poses.filter(
    (pose) =>
      !others.some(
        (other) =>
          other.sprite === pose.sprite &&
          other.angle === pose.angle &&
          other.alpha === pose.alpha &&
          other.box.every((length, index) => length === pose.box[index]),
      ),
  );
}
