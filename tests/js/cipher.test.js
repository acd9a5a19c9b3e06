import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cipherFor, newKeys } from "../../js/live/cipher.js";

const secret = "ab".repeat(32);
const game = `${secret}:0`;
const payload = btoa("Mia flips 7 \xff");

test("what one device seals, another opens", () => {
  assert.equal(cipherFor(game).open(cipherFor(game).seal(payload)), payload);
});

test("two friends agree on a key that another reader of the invitation cannot make", () => {
  const [ours, theirs, third] = [newKeys(), newKeys(), newKeys()];
  const between = ([own], [, other]) => cipherFor(`${game}:${own}:${other}`);
  const sealed = between(ours, theirs).seal(payload);
  assert.equal(between(theirs, ours).topic, between(ours, theirs).topic);
  assert.equal(between(theirs, ours).open(sealed), payload);
  for (const reader of [cipherFor(game), between(third, ours), between(third, theirs)]) {
    assert.notEqual(reader.topic, between(ours, theirs).topic);
    assert.equal(reader.open(sealed), undefined);
  }
});

test("a public key that would make the friends' key guessable is refused", () => {
  assert.throws(() => cipherFor(`${game}:${newKeys()[0]}:${"00".repeat(32)}`));
});

test("the relay sees neither the words nor that two messages are the same", () => {
  const [first, second] = [1, 2].map(() => Buffer.from(cipherFor(game).seal(payload)));
  assert.equal(first.includes("Mia") || first.subarray(24).equals(second.subarray(24)), false);
});

test("a message with any byte changed, cut short or too large is dropped", () => {
  const [sealed, other] = [cipherFor(game).seal(payload), cipherFor(game)];
  for (const at of sealed.keys()) {
    assert.equal(other.open(sealed.with(at, sealed[at] ^ 1)), undefined);
    assert.equal(other.open(sealed.subarray(0, at)), undefined);
  }
  assert.equal(other.open(cipherFor(game).seal(btoa("x".repeat(2 ** 18)))), undefined);
  assert.equal(other.open(sealed), payload);
});

test("another game, and each rematch, has a topic and a key of its own", () => {
  for (const other of [`${"ac".repeat(32)}:0`, `${secret}:1`]) {
    const cipher = cipherFor(other);
    assert.notEqual(cipher.topic, cipherFor(game).topic);
    assert.equal(cipher.open(cipherFor(game).seal(payload)), undefined);
  }
});

test("the topic is part of the key stream that RFC 8439 gives for a key of zeros", () => {
  const { topic } = cipherFor(`${"00".repeat(32)}:0`);
  assert.equal(topic, "burrow/da41597c5157488d7724e03fb8d84a37");
});

test("a message of version 1 keeps its topic, and still opens", () => {
  const sample = (name) =>
    JSON.parse(readFileSync(new URL(`../samples/live/${name}.json`, import.meta.url)));
  const { live } = sample("save-2");
  const [cipher, message] = [cipherFor(`${live.secret}:${live.round}`), sample("message-1")];
  assert.equal(cipher.topic, message.topic);
  assert.equal(cipher.open(Buffer.from(message.sealed, "base64")), message.payload);
});
