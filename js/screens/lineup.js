// What set-up has chosen so far.
import { HUMAN, site } from "../site.js";
import { identity, lastSeats, people } from "../store/shelf.js";

/** @import { GameInfo, GameOption, Seat } from "../types.js" */
/** @import { Plan } from "./game.js" */
/** @typedef {Seat & { far: boolean }} Entrant */

export class Lineup {
  /** @type {Entrant[]} */
  entrants;
  /** @type {Map<string, string | Set<Entrant>>} options that name seats follow their players */
  options = new Map();
  hints = true;

  /** @param {GameInfo} game */
  constructor(game) {
    this.game = game;
    const remembered = lastSeats().slice(0, game.players[1]);
    this.entrants = remembered.map((seat) => ({ ...seat, far: false }));
    while (this.entrants.length < game.players[0])
      this.add(this.entrants.length ? site.levels[0] : HUMAN);
    this.#youngest = this.entrants.find((entrant) => entrant.level === HUMAN) ?? this.entrants[0];
    this.gentle = false;
  }

  /** @type {Entrant} */
  #youngest;

  get youngest() {
    return this.#youngest;
  }

  set youngest(entrant) {
    const { gentle } = this;
    this.#youngest = entrant;
    if (gentle) this.gentle = true;
  }

  /** Whether the house rules for a small child are all chosen. */
  get gentle() {
    const { options } = this.plan();
    return this.game.options.every(({ name, gentle }) => !gentle || options[name] === gentle);
  }

  set gentle(on) {
    const order = this.#order();
    for (const { name, values, gentle, takes_seats } of this.game.options) {
      if (this.options.has(name) && !gentle) continue;
      const value = (on && gentle) || values[0];
      const named = values.includes(value) ? [] : [...value].map((seat) => order[Number(seat)]);
      this.options.set(name, takes_seats ? new Set(named) : value);
    }
  }

  add(level = HUMAN) {
    const taken = this.entrants.map((entrant) => entrant.colour);
    const colour = Object.keys(site.colours).find((each) => !taken.includes(each)) ?? "";
    this.entrants.push({ name: "", colour, level, far: false });
  }

  /** @param {Entrant} leaving */
  remove(leaving) {
    const { gentle } = this;
    this.entrants = this.entrants.filter((entrant) => entrant !== leaving);
    if (this.#youngest === leaving) this.#youngest = this.entrants[0];
    if (gentle) this.gentle = true;
  }

  /** @type {(entrant: Entrant, colour: string) => void} whoever had the colour gets the old one */
  recolour(entrant, colour) {
    const holder = this.entrants.find((other) => other.colour === colour);
    if (holder) holder.colour = entrant.colour;
    entrant.colour = colour;
  }

  /** @param {Entrant} entrant gets the colour that somebody of that name had before */
  recall(entrant) {
    const known = people().find((person) => identity(person) === identity(entrant));
    if (known) this.recolour(entrant, known.colour);
  }

  /** @returns {Seat[]} */
  seats(entrants = this.entrants) {
    return entrants.map(({ name, colour, level }) => ({ name, colour, level }));
  }

  /** @returns {GameOption[]} those that are not the rulebook's */
  changedOptions() {
    const { options } = this.plan();
    return this.game.options.filter(({ name, values }) => options[name] !== values[0]);
  }

  /** @returns {Plan} */
  plan() {
    const order = this.#order();
    /** @param {(entrant: Entrant) => boolean} test */
    const seatsWhere = (test) => order.flatMap((entrant, seat) => (test(entrant) ? [seat] : []));
    const options = this.game.options.map(({ name, values }) => {
      const value = this.options.get(name);
      const text =
        value instanceof Set ? seatsWhere((entrant) => value.has(entrant)).join("") : value;
      return [name, text || values[0]];
    });
    return {
      game: this.game.name,
      seats: this.seats(order),
      options: Object.fromEntries(options),
      away: seatsWhere((entrant) => entrant.far),
      hintsOff: !this.hints,
    };
  }

  /** The order of play: round the table, from the youngest where the game says so. */
  #order() {
    const first = this.game.youngestStarts ? this.entrants.indexOf(this.#youngest) : 0;
    return [...this.entrants.slice(first), ...this.entrants.slice(0, first)];
  }
}
