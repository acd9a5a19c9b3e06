// Where everything is at one moment of a timeline. Python has decided all but the interpolation.
/** @import { Rect, Item, Part, Script, Span, Track } from "../contract.js" */
/**
 * @typedef {[a: number, b: number, c: number, d: number, e: number, f: number]} Matrix
 * @typedef {object} Pose
 * @property {string} id
 * @property {string[]} within the ids of its item, and of all that hold that
 * @property {Part[]} parts
 * @property {number} width at which to paint the parts, in scene units
 * @property {number} height
 * @property {Matrix} matrix from that painting to the scene
 * @property {number} opacity
 * @property {boolean} moving the item is on its way, and not as in the still picture
 */
/** @typedef {Omit<Pose, "id" | "within" | "parts">} Placed what an item takes from its parent */
/**
 * An item with its share of a script.
 * @typedef {object} Role
 * @property {Item} item
 * @property {string[]} within
 * @property {Track[]} tracks
 * @property {Span[]} spans
 * @property {Role[]} children
 * @property {{ parent: Placed, from: number, until: number, pose?: Pose } | undefined} rest the
 *   latest pose, and for how long it holds
 */

/** @type {Record<Track[2][number][2], (share: number) => number>} */
const EASINGS = {
  linear: (share) => share,
  smooth: (share) => share * share * (3 - 2 * share),
  in: (share) => share * share,
  out: (share) => 1 - (1 - share) ** 2,
  back: (share) => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2,
  step: () => 0,
};

/** @type {Placed} */
const SCENE = {
  width: 1,
  height: 1,
  matrix: [1, 0, 0, 1, 0, 0],
  opacity: 1,
  moving: false,
};

/** @type {Script} */
export const STILL = { length: 0, props: [], tracks: [], spans: [], cues: [] };

/**
 * @param {Track[2]} keys
 * @param {number} time
 * @returns {number | Rect | undefined} nothing after the last key
 */
export function valueAt(keys, time) {
  const next = keys.findIndex(([at]) => at > time);
  if (next <= 0) return keys[next]?.[1];
  const [start, from] = keys[next - 1];
  const [end, to, easing] = keys[next];
  const share = EASINGS[easing]((time - start) / (end - start));
  /**
   * @param {number} a
   * @param {number} b
   * @returns {number}
   */
  const between = (a, b) => a + (b - a) * share;
  if (typeof from === "number") return between(from, Number(to));
  return /** @type {Rect} */ (from.map((side, at) => between(side, /** @type {Rect} */ (to)[at])));
}

/**
 * @param {number | Rect} a
 * @param {number | Rect} b
 * @returns {boolean}
 */
function differ(a, b) {
  if (typeof a === "number" || typeof b === "number") return a !== b;
  return a.some((side, at) => side !== b[at]);
}

/**
 * Gives the time until which nothing changes: `time` itself while something moves.
 * @param {Pick<Script, "tracks" | "spans">} script
 * @param {number} time
 */
export function stillUntil({ tracks, spans }, time) {
  let until = Infinity;
  for (const [, , keys] of tracks) {
    const next = keys.findIndex(([at]) => at > time);
    if (next < 0) continue;
    const [at, value, easing] = keys[next];
    if (next > 0 && easing !== "step" && differ(value, keys[next - 1][1])) return time;
    until = Math.min(until, at);
  }
  for (const [, start, end] of spans) {
    if (end > time) until = Math.min(until, start > time ? start : end);
  }
  return until;
}

/**
 * Gives the matrix that applies `inner`, and then `outer`.
 * @param {Matrix} outer
 * @param {Matrix} inner
 * @returns {Matrix}
 */
const product = ([a, b, c, d, e, f], [g, h, i, j, k, l]) => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

/**
 * @template {Track | Span} Entry
 * @param {Entry[]} entries
 */
function byItem(entries) {
  /** @type {Map<string, Entry[]>} */
  const groups = new Map();
  for (const entry of entries) groups.set(entry[0], [...(groups.get(entry[0]) ?? []), entry]);
  return groups;
}

/**
 * @param {Item[]} items
 * @param {Script} script
 * @returns {(time: number) => Pose[]} from back to front. What is at rest keeps its pose.
 */
export function poser(items, { props, tracks, spans }) {
  const all = [...items];
  for (const [prop, below] of props) {
    const place = all.findIndex(({ id }) => id === below);
    all.splice(place < 0 ? all.length : place, 0, prop);
  }
  const tracksOf = byItem(tracks);
  const spansOf = byItem(spans);

  /**
   * @param {Item} item
   * @param {string[]} holders the ids of all that hold it
   * @returns {Role}
   */
  const cast = (item, holders) => {
    const within = [...holders, item.id];
    return {
      item,
      within,
      tracks: tracksOf.get(item.id) ?? [],
      spans: spansOf.get(item.id) ?? [],
      children: (item.children ?? []).map((child) => cast(child, within)),
      rest: undefined,
    };
  };
  const roles = all.map((item) => cast(item, []));
  return (time) => {
    /** @type {Pose[]} */
    const poses = [];
    for (const role of roles) addPoses(poses, role, time, SCENE);
    return poses;
  };
}

/**
 * Adds the poses of an item and of its children.
 * @param {Pose[]} poses
 * @param {Role} role
 * @param {number} time
 * @param {Placed} parent
 */
function addPoses(poses, role, time, parent) {
  let { rest } = role;
  if (rest?.parent !== parent || time < rest.from || time >= rest.until) {
    rest = { parent, from: time, until: stillUntil(role, time), pose: poseOf(role, time, parent) };
    role.rest = rest;
  }
  if (!rest.pose) return;
  if (rest.pose.parts.length) poses.push(rest.pose);
  for (const child of role.children) addPoses(poses, child, time, rest.pose);
}

/**
 * @param {Role} role
 * @param {number} time
 * @param {Placed} parent
 * @returns {Pose | undefined} nothing while the item is hidden
 */
function poseOf({ item, within, tracks, spans }, time, parent) {
  const span = spans.findLast(([, start, end]) => start <= time && time < end);
  const parts = span ? span[3] : item.parts;
  if (!parts) return undefined;
  const { id, box, angle = 0, opacity = 1, wide = 1, pivot = [0.5, 0.5] } = item;
  const now = { box, angle, opacity, wide, tall: 1, right: 0, up: 0 };
  let { moving } = parent;
  let largest = box; // so that the sprite is sharp all the way
  for (const [, channel, keys] of tracks) {
    const value = valueAt(keys, time);
    if (value === undefined) continue;
    moving = true;
    if (typeof value !== "number") now.box = value;
    else if (channel !== "box") now[channel] = value;
    for (const [, key] of keys) if (typeof key !== "number" && key[2] > largest[2]) largest = key;
  }
  const across = now.box[2] * parent.width;
  const down = now.box[3] * parent.height;
  const width = largest[2] * parent.width;
  const height = largest[3] * parent.height;
  const cos = Math.cos((now.angle * Math.PI) / 180);
  const sin = Math.sin((now.angle * Math.PI) / 180);
  const wider = (now.wide * across) / width;
  const taller = (now.tall * down) / height;
  const turned = product(parent.matrix, [
    cos * wider,
    sin * wider,
    -sin * taller,
    cos * taller,
    now.box[0] * parent.width + (pivot[0] + now.right) * across,
    now.box[1] * parent.height + (pivot[1] - now.up) * down,
  ]);
  const matrix = product(turned, [1, 0, 0, 1, -pivot[0] * width, -pivot[1] * height]);
  return {
    id,
    within,
    parts,
    width,
    height,
    matrix,
    opacity: now.opacity * parent.opacity,
    moving,
  };
}
