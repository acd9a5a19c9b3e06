// A finished game again: play, pause, step and seek, beside a chart of the scores.
import { request } from "../engine/client.js";
import { go, quoted } from "../page/address.js";
import { chart } from "../page/chart.js";
import { fill, h, icon, iconButton, setState, toggle } from "../page/dom.js";
import { t } from "../page/words.js";
import { Problem } from "../problem.js";
import { afterWatching, holdTime, thinkTime } from "../table/pace.js";
import { nameButton, Table } from "../table/table.js";
import { current, exportGame, findSave } from "./game.js";
import { loadEngine } from "./loading.js";

/** @import { Route } from "../page/address.js" */
/** @import { Save } from "../store/saves.js" */
/** @import { Frame, Point, Size } from "../types.js" */

/** @type {(route: Route, signal: AbortSignal) => Promise<void>} */
export async function showReplay({ subject, query }, signal) {
  const at = query.get("at") ?? "0";
  if (!/^\d+$/.test(at)) throw new Problem("address", { value: quoted(`at=${at}`) });
  const save = await findSave(subject);
  if (save.toMove !== null) throw new Problem("no-replay");
  await loadEngine(signal);
  current.record = save.record;
  await new Replay(save, signal).run(Number(at));
}

class Replay {
  /** @type {number[]} the positions at which it can stop */
  #stops = [];
  /** @type {[number, number[]][]} */
  #turns = [];
  #secrets = false;
  #playing = false;
  /** @type {"seek" | "step" | undefined} what the viewer has just asked for */
  #wish;
  #wake = () => {};

  #slider = h("input", { type: "range", min: 0, "aria-label": t("replay-position") });
  #playButton = iconButton("shell/play", t("replay-play"), () => this.#setPlaying(!this.#playing), {
    "data-test": "play",
  });
  #chart = h("div", { class: "timeline" });

  /**
   * @param {Save} save
   * @param {AbortSignal} signal
   */
  constructor(save, signal) {
    this.save = save;
    this.table = new Table(save.game, save.seats, (size) => this.#lay(size), signal);
    this.table.options = save.options;
    this.table.menuEntries = [["shell/export", "export-game", () => exportGame(save)]];
    this.#slider.addEventListener("input", () => this.#ask("seek"));
    const stepBack = () => {
      this.#slider.stepDown();
      this.#ask("seek");
    };
    const secrets = toggle(
      [icon("shell/eye"), h("span", { class: "unseen" }, t("replay-secrets"))],
      false,
      (on) => {
        this.#secrets = on;
        this.#wish = "seek";
        this.#wake();
      },
    );
    secrets.title = t("replay-secrets");
    const buttons = h(
      "div",
      { class: "actions" },
      iconButton("shell/step-back", t("replay-back"), stepBack, { "data-test": "step-back" }),
      this.#playButton,
      iconButton("shell/step-on", t("replay-on"), () => this.#ask("step"), {
        "data-test": "step-on",
      }),
      secrets,
      iconButton("shell/close", t("replay-close"), () => go(`game/${save.id}`), {
        "data-test": "close-replay",
      }),
    );
    this.table.element.classList.add("replaying");
    this.table.element.append(
      h("div", { class: "panel transport" }, this.#chart, this.#slider, buttons),
    );
    signal.addEventListener("abort", () => this.#wake());
  }

  /** @param {number} position */
  async run(position) {
    await this.table.open();
    this.#slider.max = String(this.#stops.length - 1);
    this.#slider.valueAsNumber = this.#stopAt(position);
    this.#drawChart();
    let frame = await this.#seek();
    this.#playButton.focus();
    setState("replay");
    for (;;) {
      await this.#pause(frame);
      this.table.signal.throwIfAborted();
      const wish = this.#wish;
      this.#wish = undefined;
      if (wish === "seek") frame = await this.#seek();
      else if (frame.next !== "over") frame = await this.table.advance();
      if (this.#wish !== "seek") this.#showPosition(frame.position);
      if (frame.next === "over") this.#setPlaying(false);
    }
  }

  /** @param {Size} size */
  async #lay(size) {
    const opened = await request("open_replay", { record: this.save.record, size });
    const position = this.#stops[this.#slider.valueAsNumber];
    if (position) await request("seek", { position, secrets: this.#secrets });
    this.#stops = opened.stops;
    this.#turns = opened.turns;
    return opened;
  }

  /** Waits until there is something to do. An action that has begun is always played to its end. */
  async #pause(/** @type {Frame} */ frame) {
    while (!this.#wish && !this.table.signal.aborted) {
      const time = frame.event
        ? holdTime({ ...frame.caption, hold: "normal" }, true)
        : thinkTime(false) / 2;
      const elapsed = await new Promise((resolve) => {
        const cancel =
          this.#playing || frame.event ? afterWatching(time, () => resolve(true)) : () => {};
        this.#wake = () => [cancel(), resolve(false)];
      });
      if (elapsed) return;
    }
  }

  #seek() {
    const position = this.#stops[this.#slider.valueAsNumber];
    this.#showPosition(position);
    return this.table.step(() => request("seek", { position, secrets: this.#secrets }), true);
  }

  /** @param {"seek" | "step"} wish */
  #ask(wish) {
    this.#wish = wish;
    this.#setPlaying(false);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    if (playing && this.#slider.value === this.#slider.max) {
      this.#slider.valueAsNumber = 0;
      this.#wish = "seek";
    }
    this.#playing = playing;
    fill(this.#playButton, icon(playing ? "shell/pause" : "shell/play"));
    nameButton(this.#playButton, playing ? t("replay-pause") : t("replay-play"));
    this.#wake();
  }

  /** @param {number} position */
  #stopAt(position) {
    return Math.max(
      0,
      this.#stops.findLastIndex((stop) => stop <= position),
    );
  }

  /** @param {number} position */
  #showPosition(position) {
    const stop = this.#stopAt(position);
    const turns = this.#turns.length - 1;
    const turn = Math.min(turns, this.#turns.findLastIndex(([start]) => start <= position) + 1);
    this.#slider.valueAsNumber = stop;
    this.#slider.setAttribute("aria-valuetext", t("replay-turn", { turn, turns }));
    this.#chart.style.setProperty("--cursor", `${(100 * stop) / (this.#stops.length - 1)}%`);
  }

  #drawChart() {
    const top = Math.max(1, ...this.#turns.map(([, scores]) => Math.max(...scores)));
    const indexes = new Map(
      this.#stops.map((stop, index) => [stop, index / (this.#stops.length - 1)]),
    );
    const lines = this.save.seats.map(({ colour }, seat) => ({
      colour,
      points: this.#turns.map(
        ([start, scores]) => /** @type {Point} */ ([indexes.get(start), scores[seat] / top]),
      ),
    }));
    const scores = this.table.board.names
      .map((name, seat) => `${name} ${this.save.scores[seat]}`)
      .join(", ");
    fill(this.#chart, chart(t("replay-chart", { scores }), lines));
  }
}
