// How one item gets from the old scene to the new.
/** @import { Box, Item, Point } from "../types.js" */
/** @import { Sprite } from "./sprites.js" */
/**
 * @typedef {{ item: Item, sprite: Sprite }} Figure
 * @typedef {{ sprite: Sprite, box: Box, angle?: number, alpha?: number }} Pose
 * @typedef {{ duration: number, poses: (time: number) => Pose[] }} Motion time runs from 0 to 1
 * @typedef {(from: Pose, to: Pose, item: Item) => Motion} Mover
 */

/** @type {(from: number, to: number, share: number) => number} */
const between = (from, to, share) => from + (to - from) * share;
/** @param {number} time */
const gentle = (time) => time * time * (3 - 2 * time);
/** @param {number} time */
const slowing = (time) => 1 - (1 - time) ** 3;

/** @type {(from: Box, to: Box, share: number) => Box} */
const boxBetween = (from, to, share) =>
  /** @type {Box} */ (from.map((value, index) => between(value, to[index], share)));

/** @type {(box: Box) => Point} */
export const centreOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/** @type {(centre: Point, width: number, height: number) => Box} */
const around = ([x, y], width, height) => [x - width / 2, y - height / 2, width, height];

/** @type {(box: Box, across: number, down?: number) => Box} */
export const scaled = (box, across, down = across) =>
  around(centreOf(box), box[2] * across, box[3] * down);

/** @type {(box: Box, right: number, up: number) => Box} by fractions of its own size */
const nudged = ([x, y, width, height], right, up) => [
  x + right * width,
  y - up * height,
  width,
  height,
];

/** @type {(figure: Figure) => Pose} */
export const atRest = ({ item, sprite }) => ({ sprite, box: item.box, angle: item.angle });

/** @type {Mover} */
const glide = (from, to) => ({
  duration: String(from.box) === String(to.box) && from.angle === to.angle ? 200 : 420,
  poses(time) {
    const share = gentle(time);
    const turn = (((((to.angle ?? 0) - (from.angle ?? 0)) % 360) + 540) % 360) - 180;
    const place = {
      box: boxBetween(from.box, to.box, share),
      angle: (from.angle ?? 0) + turn * share,
    };
    const alpha = between(from.alpha ?? 1, to.alpha ?? 1, share);
    if (from.sprite.look === to.sprite.look) {
      const sharper = from.sprite.width > to.sprite.width ? from : to;
      return [{ ...place, sprite: sharper.sprite, alpha }];
    }
    return [
      { ...place, sprite: from.sprite, alpha: 1 - share ** 4 },
      { ...place, sprite: to.sprite, alpha: share },
    ];
  },
});

/** @type {Record<NonNullable<Item["motion"]>, Mover>} */
const MOVERS = {
  flip: (from, to) => ({
    duration: 420,
    poses(time) {
      const share = gentle(time);
      const lift = 1 + 0.14 * Math.sin(Math.PI * share);
      const box = boxBetween(from.box, to.box, share);
      const { sprite, alpha } = share < 0.5 ? from : to;
      return [
        { sprite, alpha, box: scaled(box, lift * Math.abs(Math.cos(Math.PI * share)), lift) },
      ];
    },
  }),

  tumble: (from, to) => ({
    duration: 650,
    poses(time) {
      const bounce = Math.abs(Math.sin(3 * Math.PI * time)) * (1 - time);
      const box = nudged(scaled(to.box, 1 + 0.25 * bounce), 0, 0.45 * bounce);
      return [{ sprite: (time < 0.45 ? from : to).sprite, box, angle: 720 * slowing(time) }];
    },
  }),

  spin: (from, to) => ({
    duration: 1300,
    poses: (time) => [
      { ...to, angle: between(from.angle ?? 0, (to.angle ?? 0) + 3 * 360, slowing(time)) },
    ],
  }),

  hop(from, to, item) {
    const stops = [centreOf(from.box), ...(item.via ?? []), centreOf(to.box)];
    const hops = stops.length - 1;
    return {
      duration: item.fleeting ? 750 : 80 + 280 * hops,
      poses(time) {
        const hop = Math.min(Math.floor(time * hops), hops - 1);
        const share = time * hops - hop;
        const [[x0, y0], [x1, y1]] = stops.slice(hop);
        const [, , width, height] = boxBetween(from.box, to.box, time);
        const box = around([between(x0, x1, share), between(y0, y1, share)], width, height);
        const alpha = item.fleeting ? Math.min(1, 6 * (1 - time)) : 1;
        return [{ sprite: to.sprite, box: nudged(box, 0, 0.4 * Math.sin(Math.PI * share)), alpha }];
      },
    };
  },

  swing: (from, to) => ({
    duration: 900,
    poses(time) {
      const box = boxBetween(from.box, to.box, gentle(Math.min(1, 2.5 * time)));
      const ajar = Math.cos((Math.PI / 2) * gentle(Math.max(0, (time - 0.3) / 0.7)));
      /** @type {Box} */
      const leaf = [box[0], box[1], box[2] * ajar, box[3]];
      return [
        { sprite: to.sprite, box },
        { sprite: from.sprite, box: leaf },
      ];
    },
  }),

  wiggle: (_from, to) => ({
    duration: 450,
    poses: (time) => [{ ...to, angle: 11 * Math.sin(6 * Math.PI * time) * (1 - time) }],
  }),
};

/**
 * @param {Figure | undefined} before
 * @param {Figure} after
 * @returns {Motion | undefined} nothing if the item stays as it is
 */
export function change(before, after) {
  const { item } = after;
  const to = atRest(after);
  const from = before
    ? atRest(before)
    : { ...to, box: item.origin ?? to.box, alpha: item.origin ? 1 : 0 };
  // A flip says how an item changes its face. The other motions happen whenever they are named.
  const newFace = before ? from.sprite.look !== to.sprite.look : !item.origin;
  if (item.motion && (item.motion !== "flip" || newFace))
    return MOVERS[item.motion](from, to, item);
  const moved = String(from.box) !== String(to.box) || from.angle !== to.angle;
  return moved || newFace ? glide(from, to, item) : undefined;
}

/**
 * @param {Figure} figure one that the new scene lacks
 * @returns {Motion}
 */
export function leave(figure) {
  const from = atRest(figure);
  const { exit } = figure.item;
  return glide(from, exit ? { ...from, box: exit } : { ...from, alpha: 0 }, figure.item);
}
