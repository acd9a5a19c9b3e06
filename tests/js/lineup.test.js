import assert from "node:assert/strict";
import { test } from "node:test";
import { Lineup } from "../../js/home/lineup.js";

const site = {
  ages: ["little", "big", "grown"],
  unknownAge: "big",
  levels: ["easy", "medium", "hard", "expert"],
  levelForAge: { little: "easy", big: "medium", grown: "hard" },
  colours: { red: "", blue: "", purple: "", green: "" },
};
const game = {
  name: "any",
  players: [2, 4],
  styles: ["quick", "rulebook", "together"],
  houseRules: [{ name: "cubs", values: ["none"], takesSeats: true }],
  minutes: { "03": [4, 36, 5] },
};
const person = (name, colour, age) => ({ name, colour, level: "human", age });
const lineupOf = (...entrants) => new Lineup(game, site, { entrants, options: {} });
const kinds = (lineup) => lineup.entrants.map((entrant) => lineup.kindOf(entrant));

test("it begins with a little child against the level for one, and knows their minutes", () => {
  const lineup = lineupOf();
  assert.deepEqual([kinds(lineup), lineup.minutes("rulebook")], [["little", "easy"], 36]);
});

test("the computer follows the youngest's age, unless it was chosen by hand", () => {
  const lineup = lineupOf();
  lineup.setAge(lineup.entrants[0], "grown");
  assert.deepEqual(kinds(lineup), ["grown", "hard"]);
  lineup.setRole(lineup.entrants[1], "expert");
  lineup.setAge(lineup.entrants[0], "big");
  assert.deepEqual(kinds(lineup), ["big", "expert"]);
});

test("a house rule stays with its players, whoever leaves, and never passes to a computer", () => {
  const lineup = lineupOf(person("A", "red"), person("B", "blue"), person("C", "green"));
  for (const cub of lineup.entrants.slice(1)) cub.chosenFor = ["cubs"];
  lineup.remove(lineup.entrants[0]);
  assert.deepEqual(lineup.options(), { cubs: "01" });
  lineup.setRole(lineup.entrants[0], "easy");
  assert.deepEqual([lineup.options(), lineup.seats()[0].name], [{ cubs: "1" }, ""]);
});

test("a whole name brings back its pawn and age, and a longer one does not", () => {
  const people = [person("Kim", "green", "grown")];
  const lineup = lineupOf(person("Kimi", "red", "little"), person(" kim", "blue", "big"));
  for (const entrant of lineup.entrants) lineup.recall(entrant, people);
  const expected = [person("Kimi", "red", "little"), person("kim", "green", "grown")];
  assert.deepEqual(lineup.seats(), expected);
});

test("a second child of the same name does not take the first one's pawn", () => {
  const lineup = lineupOf(person("Kim", "green", "big"), person("Kim", "blue", "little"));
  lineup.recall(lineup.entrants[1], [person("Kim", "green", "big")]);
  assert.deepEqual(lineup.seats()[1], person("Kim", "blue", "little"));
});

test("one child alone can only play together, and somebody must be here", () => {
  const lineup = lineupOf(person("A", "red"));
  const allowed = () => game.styles.filter((style) => lineup.allows(style));
  assert.deepEqual(allowed(), ["together"]);
  lineup.setRole(lineup.entrants[0], "far");
  assert.deepEqual(allowed(), []);
});
