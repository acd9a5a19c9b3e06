// What has been filled in on set-up's form. Python makes a game of it.
/** @import { GameInfo, KeptBox, NewGame, SeatFields, Site } from "../contract.js" */
/**
 * @typedef {SeatFields & { far?: boolean, chosenFor?: string[] }} Entrant
 * `chosenFor` are the house rules that name this player
 * @typedef {{ entrants: Entrant[], options: Record<string, string>, hintsOff: boolean, live?: boolean, box?: KeptBox }} Draft
 */

const HUMAN = "human";

/** @param {string} name */
const folded = (name) => name.trim().normalize().toLowerCase();

export class Lineup {
  /**
   * @param {GameInfo} game
   * @param {Pick<Site, "ages" | "levels" | "colours" | "levelForAge" | "unknownAge">} site
   * @param {Draft} draft it is changed in place
   */
  constructor(game, site, draft) {
    this.game = game;
    this.site = site;
    this.draft = draft;
    this.entrants = draft.entrants;
    this.entrants.splice(game.players[1]);
    if (!this.entrants.length) {
      this.add(site.ages[0]);
      this.add(site.levelForAge[site.ages[0]]);
    }
    while (this.entrants.length < this.fewest) this.add(this.#offeredLevel());
  }

  get fewest() {
    return this.game.styles.includes("together") ? 1 : this.game.players[0];
  }

  /** All who are far away play the same way. */
  get isLive() {
    return Boolean(this.draft.live) && this.entrants.some(({ far }) => far);
  }

  /** @param {Entrant} entrant an age for a person, a level for a computer */
  kindOf({ level, age }) {
    return level === HUMAN ? (age ?? this.site.unknownAge) : level;
  }

  add(kind = this.site.ages[this.site.ages.length - 1]) {
    const taken = this.entrants.map((entrant) => entrant.colour);
    const colour = Object.keys(this.site.colours).find((each) => !taken.includes(each)) ?? "";
    const who = this.site.ages.includes(kind) ? { level: HUMAN, age: kind } : { level: kind };
    this.entrants.push({ name: "", colour, ...who });
  }

  /** @param {Entrant} entrant */
  remove(entrant) {
    this.entrants.splice(this.entrants.indexOf(entrant), 1);
  }

  /** @type {(entrant: Entrant, age: string) => void} a computer at the level on offer follows */
  setAge(entrant, age) {
    const offered = this.#offeredLevel();
    entrant.age = age;
    for (const other of this.entrants) {
      if (other.level === offered) other.level = this.#offeredLevel();
    }
  }

  /** @type {(entrant: Entrant, role: string) => void} a level, or `live` or `far` for a person */
  setRole(entrant, role) {
    const far = role === "live" || role === "far";
    const level = far ? HUMAN : role;
    if (far) this.draft.live = role === "live";
    // A person's name and favours should not stay on the computer that takes the seat.
    if (level !== HUMAN && entrant.level === HUMAN) {
      Object.assign(entrant, { name: "", age: undefined, chosenFor: [] });
    }
    Object.assign(entrant, { level, far });
  }

  /** @type {(entrant: Entrant, colour: string) => void} whoever had the colour gets the old one */
  recolour(entrant, colour) {
    const holder = this.entrants.find((other) => other.colour === colour);
    if (holder) holder.colour = entrant.colour;
    entrant.colour = colour;
  }

  /** @type {(entrant: Entrant, people: SeatFields[]) => void} once a name has been typed in full */
  recall(entrant, people) {
    const isNamesake = (/** @type {SeatFields} */ { name }) =>
      folded(name) === folded(entrant.name);
    const seated = this.entrants.filter((other) => other !== entrant && isNamesake(other));
    const known = people.find(
      (person) => isNamesake(person) && !seated.some(({ colour }) => colour === person.colour),
    );
    if (!known || entrant.level !== HUMAN) return;
    this.recolour(entrant, known.colour);
    if (known.age) this.setAge(entrant, known.age);
  }

  /** @returns {SeatFields[]} */
  seats() {
    return this.entrants.map(({ name, colour, level }, seat) => {
      const age = level === HUMAN ? this.kindOf(this.entrants[seat]) : undefined;
      return { name: name.trim(), colour, level, age };
    });
  }

  /** The house rules that are not the rulebook's. */
  options() {
    const chosen = this.game.houseRules.flatMap(({ name, values, takesSeats }) => {
      const named = this.#seatsWhere((entrant) => entrant.chosenFor?.includes(name)).join("");
      const value = takesSeats ? named : this.draft.options[name];
      return value && value !== values[0] ? [[name, value]] : [];
    });
    return /** @type {Record<string, string>} */ (Object.fromEntries(chosen));
  }

  /** @param {NewGame["style"]} style */
  allows(style) {
    const here = this.entrants.some(({ level, far }) => level === HUMAN && !far);
    const enough = style === "together" || this.entrants.length >= this.game.players[0];
    return enough && (here || !this.entrants.some(({ far }) => far));
  }

  /** @param {NewGame["style"]} style the build has timed each, but not with house rules */
  minutes(style) {
    const kinds = [...this.site.ages, ...this.site.levels];
    const mix = this.entrants.map((entrant) => kinds.indexOf(this.kindOf(entrant))).sort();
    const timed = this.game.minutes[mix.join("")]?.[this.game.styles.indexOf(style)];
    return Object.keys(this.options()).length || this.boxFor(style) ? undefined : timed;
  }

  /** @param {NewGame["style"]} style a quick game brings its own */
  boxFor(style) {
    return style === "rulebook" ? this.draft.box : undefined;
  }

  /** @type {(style: NewGame["style"]) => NewGame} */
  plan(style) {
    const [{ name: game }, { hintsOff }] = [this.game, this.draft];
    const away = this.#seatsWhere((entrant) => entrant.far);
    const [seats, options] = [this.seats(), this.options()];
    const [live, box] = [this.isLive, this.boxFor(style)?.box];
    const plan = { game, style, seats, options, away, hintsOff, live, youngestFirst: true };
    return box ? { ...plan, box } : plan;
  }

  /** @param {(entrant: Entrant) => unknown} test */
  #seatsWhere(test) {
    return this.entrants.flatMap((entrant, seat) => (test(entrant) ? [seat] : []));
  }

  #offeredLevel() {
    const { ages, levelForAge, levels } = this.site;
    const youngest = ages.find((age) => this.entrants.some((one) => this.kindOf(one) === age));
    return youngest ? levelForAge[youngest] : levels[0];
  }
}
