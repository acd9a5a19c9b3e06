import assert from "node:assert/strict";
import { test } from "node:test";
import { apart, overlap } from "../../js/render/areas.js";
import { poser, STILL, valueAt } from "../../js/render/poses.js";
import { Clock } from "../../js/table/clock.js";

const thing = (id, box, more) => ({ id, box, parts: [{ picture: id }], ...more });
const script = (more) => ({ ...STILL, ...more });
const corner = ({ matrix }) => matrix.slice(4).map((length) => Math.round(length));

test("a track holds its first key, eases between keys, and lets go after the last", () => {
  const keys = [
    [100, 0, "linear"],
    [200, 10, "linear"],
    [300, 20, "in"],
    [400, 0, "step"],
  ];
  const values = [0, 150, 250, 399, 400].map((time) => valueAt(keys, time));
  assert.deepEqual(values, [0, 5, 12.5, 20, undefined]);
});

test("a child goes along with its parent's place, size, turn and opacity", () => {
  const child = thing("paw", [0.5, 0, 0.5, 0.5], { opacity: 0.5 });
  const body = thing("body", [100, 200, 40, 80], { children: [child], opacity: 0.5 });
  const [, paw] = poser([body], STILL)(0);
  assert.deepEqual([corner(paw), paw.width, paw.height], [[120, 200], 20, 40]);
  assert.deepEqual([paw.opacity, paw.within], [0.25, ["body", "paw"]]);
  assert.deepEqual(corner(poser([{ ...body, angle: 180 }], STILL)(0)[1]), [120, 280]);
});

test("spans dress and hide an item, and a prop lies under the item that it names", () => {
  const items = [thing("low", [0, 0, 9, 9]), thing("high", [0, 0, 9, 9])];
  const spans = [
    ["low", 0, 100, [{ picture: "back" }]],
    ["prop", 50, 1e6, null],
  ];
  const poses = poser(items, script({ spans, props: [[thing("prop", [0, 0, 9, 9]), "high"]] }));
  const pictures = (time) => poses(time).map((pose) => pose.parts[0].picture);
  assert.deepEqual(pictures(0), ["back", "prop", "high"]);
  assert.deepEqual(pictures(100), ["low", "high"]);
});

test("areas to redraw cover all that changed, and never overlap", () => {
  const changed = [
    [0, 0, 10, 10],
    [20, 0, 30, 10],
    [8, 5, 22, 6],
    [50, 50, 60, 60],
  ];
  const areas = apart(changed);
  assert.deepEqual(areas.toSorted(), [[0, 0, 30, 10], changed[3]]);
  assert.equal(overlap(...areas), false);
});

const cues = [
  { at: 0, sound: "flip" },
  { at: 400, outcome: true, looks: 1 },
];
const flip = () => script({ length: 1000, cues });

function realTimeOf(clock, slowness = 1) {
  let time = 0;
  for (clock.tick(0, slowness); !clock.isOver(2800); time += 10) clock.tick(10, slowness);
  return time;
}

test("each cue falls due once, when its time has come", () => {
  const clock = new Clock(flip(), true);
  const due = [0, 399, 1, 600].map((real) => clock.tick(real, 1));
  assert.deepEqual(due, [[cues[0]], [], [cues[1]], []]);
});

test("a hurry and the pace change the time up to the outcome, and never the look", () => {
  const hurried = Object.assign(new Clock(flip(), true), { hurried: true });
  const times = [new Clock(flip(), true), hurried].map((clock) => realTimeOf(clock));
  assert.deepEqual([...times, realTimeOf(new Clock(flip(), true), 0.5)], [3200, 2900, 3000]);
});

test("an outcome counts as seen after half a second of real time", () => {
  const clock = Object.assign(new Clock(flip(), true), { hurried: true });
  const seen = [100, 499, 1].map((real) => clock.tick(real, 1) && clock.isSeen);
  assert.deepEqual(seen, [false, false, true]);
});

test("without motion it starts at the outcome, and drops the sounds before it", () => {
  assert.deepEqual(new Clock(flip(), false).tick(0, 1), [cues[1]]);
  assert.equal(realTimeOf(new Clock(flip(), false)), 2800);
});

test("a limb is moving for as long as a track of its own or of its body lasts", () => {
  const body = thing("body", [0, 0, 9, 9], { children: [thing("paw", [0, 0, 1, 1])] });
  const nod = [
    [0, 0, "linear"],
    [100, 20, "linear"],
  ];
  const poses = poser(
    [body, thing("tree", [0, 0, 9, 9])],
    script({ tracks: [["body", "angle", nod]] }),
  );
  const moving = (time) => poses(time).map((pose) => pose.moving);
  assert.deepEqual(moving(50), [true, true, false]);
  assert.deepEqual(moving(100), [false, false, false]);
});

test("a pose that is kept from an earlier frame is the one that would be worked out anew", () => {
  const body = thing("body", [0, 0, 9, 9], { children: [thing("paw", [0, 0, 1, 1])] });
  const nod = [
    [40, 0, "linear"],
    [80, 20, "linear"],
    [120, 20, "linear"],
    [160, 5, "step"],
    [200, 9, "out"],
  ];
  const hop = [
    [100, [0, 0, 1, 1], "linear"],
    [140, [0, 0, 1, 1], "linear"],
    [240, [0, 1, 2, 2], "linear"],
  ];
  const acted = script({
    tracks: [
      ["body", "angle", nod],
      ["paw", "box", hop],
    ],
    spans: [
      ["body", 90, 110, null],
      ["paw", 260, 280, [{ picture: "fist" }]],
    ],
  });
  const poses = poser([body], acted);
  const times = Array.from({ length: 31 }, (_, frame) => 10 * frame);
  for (const time of [...times, ...times.toReversed()]) {
    assert.deepEqual(poses(time), poser([body], acted)(time), `at ${time}`);
  }
  assert.equal(poses(120)[0], poses(150)[0]);
});
