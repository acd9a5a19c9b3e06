import assert from "node:assert/strict";
import { test } from "node:test";
import { fitScene, nearest, neighbour } from "../../js/table/geometry.js";

test("a board is zoomed only when it is smaller or larger than scenes are laid out for", () => {
  assert.deepEqual(fitScene(390, 792), { size: [390, 792], zoom: 1 });
  assert.deepEqual(fitScene(180, 294), { size: [360, 588], zoom: 0.5 });
  assert.deepEqual(fitScene(3200, 2000), { size: [1600, 1000], zoom: 2 });
});

const at = (id, x, y) => ({ id, box: [x - 5, y - 5, 10, 10] });
const targets = [at("here", 0, 0), at("past a gap", 100, 0), at("aslant", 50, 50)];

test("an arrow key steps over a gap in its row, and goes nowhere at an edge", () => {
  assert.equal(neighbour(targets, [0, 0], [1, 0]).id, "past a gap");
  assert.equal(neighbour(targets, [0, 0], [0, 1]).id, "aslant");
  assert.equal(neighbour(targets, [0, 0], [-1, 0]), undefined);
});

test("the nearest of no targets is none", () => {
  assert.deepEqual([nearest(targets, [40, 45]).id, nearest([], [0, 0])], ["aslant", undefined]);
});
