import assert from "node:assert/strict";
import { test } from "node:test";
import { backupFiles } from "../../js/family/backup-file.js";

const head = { kind: "burrow-shelf", version: 3 };
const many = (count) => Array.from({ length: count }, (_, id) => ({ id, name: "Søren" }));

for (const [results, saves, mostBytes, count] of [
  [0, 0, 1000, 1],
  [3, 3, 1000, 1],
  [30, 50, 500, 5],
]) {
  test(`${results} results and ${saves} saves make ${count} files of at most ${mostBytes} bytes`, () => {
    const lists = { results: many(results), saves: many(saves) };
    const texts = backupFiles(head, lists, mostBytes).map((pieces) => pieces.join(""));
    const files = texts.map((text) => JSON.parse(text));
    assert.equal(files.length, count);
    assert.ok(texts.every((text) => Buffer.byteLength(text) <= mostBytes));
    assert.ok(files.every(({ kind }) => kind === head.kind));
    for (const name of ["results", "saves"]) {
      assert.deepEqual(
        files.flatMap((file) => file[name]),
        lists[name],
      );
    }
  });
}
