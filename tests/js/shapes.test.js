import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { shapes } from "../../js/store/shapes.js";

const { isSave, isResult, isFace } = shapes({
  games: [{ name: "dachs" }, { name: "hugo" }],
  colours: { red: "", blue: "", purple: "", green: "" },
  levels: ["easy"],
  ages: ["little", "big", "grown"],
});
const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../samples/page/${name}.json`, import.meta.url)));

for (const version of [1, 2]) {
  test(`what version ${version} stored is sound`, () => {
    const { results } = sample(`shelf-${version}`);
    assert.ok(isSave(sample(`save-${version}`)));
    assert.ok(results.length && results.every(isResult));
  });
}

test("a save that the menu could not list is not", () => {
  const faults = [
    { version: 9 },
    { game: "chess" },
    { seats: [] },
    { updated: 1e300 },
    { away: 1 },
  ];
  for (const fault of faults) assert.equal(isSave({ ...sample("save-2"), ...fault }), false);
  assert.equal(isSave("text"), false);
});

test("the results and people of version 3 are sound", () => {
  const { results, home } = sample("shelf-3");
  assert.ok(results.every(isResult));
  assert.equal(Object.values(home).filter(isFace).length, 2);
});
