// What the page may rely on in a stored value, of any version. See docs/formats.md.
import * as v from "valibot";

/** @import { KeptBox, KeptResult, Person, Row, Save, Site } from "../contract.js" */

/** @param {Pick<Site, "colours" | "levels" | "ages"> & { games: { name: string }[] }} site */
export function shapes({ games, colours, levels, ages }) {
  const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
  const numbers = v.array(v.number());
  const game = v.picklist(games.map(({ name }) => name));
  const message = v.tuple([v.string(), v.record(v.string(), v.unknown())]);
  const seat = {
    name: v.string(),
    colour: v.picklist(Object.keys(colours)),
    level: v.picklist(["human", ...levels]),
    age: v.optional(v.picklist(ages)),
  };
  const save = v.object({
    version: v.picklist([1, 2]),
    id: v.string(),
    record: v.string(),
    updated: time,
    away: numbers,
    sent: v.number(),
    guest: v.boolean(),
    damaged: v.boolean(),
    origin: v.optional(v.string()),
    offered: v.optional(numbers),
    game,
    seats: v.pipe(v.array(v.object(seat)), v.nonEmpty()),
    scores: numbers,
    toMove: v.nullable(v.number()),
    daily: v.nullable(v.string()),
  });
  const player = v.object({
    ...seat,
    here: v.boolean(),
    won: v.boolean(),
    memory: v.nullable(v.number()),
    finds: v.optional(v.record(v.string(), v.number())),
  });
  const result = v.object({
    version: v.picklist([1, 2, 3]),
    id: v.string(),
    game: v.string(),
    ended: time,
    players: v.array(player),
    likeness: v.nullish(message),
  });
  const box = v.object({
    version: v.literal(1),
    id: v.string(),
    game: v.string(),
    name: v.string(),
    box: v.record(v.string(), v.unknown()),
    playable: v.boolean(),
  });
  const texts = v.array(v.string());
  const name = v.array(message);
  const face = v.object({ id: v.string(), keys: texts, portrait: v.string(), called: name });
  const row = v.object({
    id: v.string(),
    game,
    players: texts,
    portraits: texts,
    names: v.array(name),
  });
  return {
    isBox: /** @type {(value: unknown) => value is KeptBox} */ (is(box)),
    isFace: /** @type {(value: unknown) => value is Person} */ (is(face)),
    isRow: /** @type {(value: unknown) => value is Row} */ (is(row)),
    isSave: /** @type {(value: unknown) => value is Save} */ (is(save)),
    isResult: /** @type {(value: unknown) => value is KeptResult} */ (is(result)),
  };
}

/** @type {(schema: v.GenericSchema) => (value: unknown) => boolean} */
const is = (schema) => (value) => v.is(schema, value);
