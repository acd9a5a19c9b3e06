// A finished game again: play, pause, step and seek, beside a chart of the scores.
import { exportGame } from "../dialogs/send.jsx";
import { request } from "../engine/client.js";
import { go } from "../page/address.js";
import { Chart } from "../page/chart.jsx";
import { Icon, IconButton, Key } from "../page/controls.jsx";
import { focus, refresh, setState } from "../page/screen.js";
import { t } from "../page/words.js";
import { Problem, quoted } from "../problem.js";
import { gameInfo } from "../site.js";
import { readSave } from "../store/device.js";
import { Table } from "../table/table.jsx";
import { current, gated } from "./game.jsx";
import { loadEngine } from "./loading.jsx";

/** @import { Frame, Outline, Save } from "../contract.js" */

const LOOK_MS = 1100; // nothing has to be remembered here

/** @type {(route: import("../page/address.js").Route, signal: AbortSignal) => Promise<void>} */
export async function showReplay({ subject, query }, signal) {
  const at = query.get("at") ?? "0";
  if (!/^\d{1,9}$/.test(at)) throw new Problem("address", { value: quoted(`at=${at}`) });
  const save = await readSave(subject);
  if (save.toMove !== null) throw new Problem("no-replay");
  await loadEngine(signal);
  current.save = save;
  await new ReplayScreen(save, Number(at), signal).open();
}

class ReplayScreen {
  /** @type {Outline} */
  #outline = { stops: [0], turns: [0], scores: [], chart: [] };
  #secrets = false;
  #playing = false;
  /** Counts the viewer's wishes, so that a new one ends the last. */
  #wishes = 0;

  /**
   * @param {Save} save
   * @param {number} position
   * @param {AbortSignal} signal
   */
  constructor(save, position, signal) {
    this.save = save;
    this.position = position;
    /** @type {Table} */
    this.table = new Table(
      gameInfo(save.game),
      (size) =>
        request("open_replay", { save, size, position: this.position, secrets: this.#secrets }),
      signal,
    );
    this.table.menuEntries = [["shell/export", "export-game", gated(() => exportGame(save.id))]];
    this.table.views.footer = this.#transport;
  }

  async open() {
    const { table } = this;
    const frame = await table.open();
    this.position = frame.position;
    this.#outline = await table.ask("outline");
    table.perform(frame);
    focus(document.querySelector("[data-test=play]"));
    setState("replay");
    return new Promise((_, reject) => Object.assign(table, { onFault: reject }));
  }

  get #stop() {
    return Math.max(0, this.#outline.stops.indexOf(this.position));
  }

  /** @type {(stop: number, then?: "step" | "play") => void} goes there, and perhaps on from there */
  #wish(stop, then) {
    const { stops } = this.#outline;
    /** @param {number} index */
    const at = (index) => stops[Math.min(Math.max(index, 0), stops.length - 1)];
    this.position = at(then === "step" ? stop + 1 : stop);
    this.#playing = then === "play";
    this.table.board.player.stop();
    refresh();
    this.#run(++this.#wishes, at(stop), Boolean(then)).catch(this.table.onFault);
  }

  /** @type {(wish: number, position: number, goOn: boolean) => Promise<void>} */
  async #run(wish, position, goOn) {
    const { table } = this;
    const isWanted = () => wish === this.#wishes;
    let frame = await table.step(() => request("seek", { position, secrets: this.#secrets }));
    if (!isWanted()) return;
    table.perform(frame);
    // An action that has begun is always played to its end.
    for (let more = goOn; more && frame.next !== "over" && isWanted(); ) {
      frame = await table.step(() => request("advance", {}));
      if (!isWanted()) return;
      this.position = frame.position;
      await table.perform(frame, { lookTime: LOOK_MS });
      more = this.#playing || frame.timeline.cues.some((cue) => cue.outcome);
    }
    if (!isWanted()) return;
    this.#playing = false;
    refresh();
  }

  #playOrPause = () => {
    const atEnd = this.#stop === this.#outline.stops.length - 1;
    if (!this.#playing) return this.#wish(atEnd ? 0 : this.#stop, "play");
    this.#playing = false;
    refresh();
  };

  #transport = () => {
    const [{ stops, turns, scores, chart }, stop] = [this.#outline, this.#stop];
    const { board, seats } = this.table;
    const totals = scores.map((score, seat) => `${board.names[seat]} ${score}`).join(", ");
    /** @param {boolean} on */
    const showSecrets = (on) => {
      this.#secrets = on;
      this.#wish(stop, this.#playing ? "play" : undefined);
    };
    return (
      <div
        class="panel transport"
        style={{ "--cursor": `${(100 * stop) / (stops.length - 1 || 1)}%` }}
      >
        <Chart
          description={t("replay-chart", { scores: totals })}
          lines={chart.map((points, seat) => ({ seat: seats[seat], points }))}
        />
        <input
          type="range"
          min={0}
          max={stops.length - 1}
          value={stop}
          aria-label={t("replay-position")}
          aria-valuetext={t("replay-turn", { turn: turns[stop], turns: turns[turns.length - 1] })}
          onInput={(event) => this.#wish(event.currentTarget.valueAsNumber)}
        />
        <div class="actions" data-repeats>
          <IconButton
            picture="shell/step-back"
            text={t("replay-back")}
            test="step-back"
            onClick={() => this.#wish(stop - 1)}
          />
          <IconButton
            picture={this.#playing ? "shell/pause" : "shell/play"}
            text={t(this.#playing ? "replay-pause" : "replay-play")}
            test="play"
            onClick={this.#playOrPause}
          />
          <IconButton
            picture="shell/step-on"
            text={t("replay-on")}
            test="step-on"
            onClick={() => this.#wish(stop, "step")}
          />
          <Key on={this.#secrets} onChange={showSecrets}>
            <Icon name="shell/eye" />
            <span class="unseen">{t("replay-secrets")}</span>
          </Key>
          <IconButton
            picture="shell/close"
            text={t("replay-close")}
            test="close-replay"
            onClick={() => go(`game/${this.save.id}`)}
          />
        </div>
      </div>
    );
  };
}
