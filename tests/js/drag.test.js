import assert from "node:assert/strict";
import { test } from "node:test";
import { followDrag } from "../../js/table/drag.js";

test("a finger is followed only on a board that has not been left", () => {
  const followed = [];
  globalThis.addEventListener = (type) => followed.push(type);
  globalThis.document = new EventTarget();
  const pressed = { id: "card", drag: "away" };
  const board = { player: { items: [] }, pressed, inScene: () => [0, 0] };
  followDrag({}, { ...board, until: AbortSignal.abort() });
  assert.deepEqual(followed, []);
  followDrag({}, { ...board, until: new AbortController().signal });
  assert.ok(followed.includes("pointerup"));
});
