// Joins a table to the other devices of its live game. Python decides what is said.
import { ask, request } from "../engine/client.js";
import { go, revisit } from "../page/address.js";
import { Button, Icon, IconButton } from "../page/controls.jsx";
import { refresh, toast } from "../page/screen.js";
import { phrase, t, tell } from "../page/words.js";
import { changeDevice, readSave } from "../store/device.js";
import { openInvitation } from "./invite.jsx";
import { Reactions } from "./reactions.jsx";
import { RelayConnection } from "./relays.js";

/** @import { Live, Save, LiveUpdate } from "../contract.js" */
/** @import { Table } from "../table/table.jsx" */

const TICK_MS = 1000;
const UNNOTICED_MS = 2000;
const LONG_MS = 60_000;
const SIGNS = {
  here: "shell/check",
  away: "live/away",
  invited: "shell/hourglass",
  down: "live/down",
};

export class LiveGame {
  /** @type {LiveUpdate["presence"]} */
  presence;
  /** Somebody has begun the rematch. */
  again = false;
  /** @type {RelayConnection | undefined} */
  #connection;
  #isConnecting = false;
  #shown = "";

  /**
   * @param {Table} table
   * @param {Save & { live: Live }} save
   * @param {() => void} onNews
   */
  constructor(table, save, onNews) {
    this.table = table;
    this.save = save;
    this.onNews = onNews;
    this.presence = save.live.joined.map(([times], seat) =>
      save.away.includes(seat) && !times ? "invited" : null,
    );
    this.reactions = new Reactions(table, (name) => this.#tell(() => request("react", { name })));
    table.views.badges = () => [this.#badges(), this.reactions.view()];
  }

  /**
   * @param {import("../table/turns.jsx").Turns} turns
   * @param {boolean} invite the game has just been set up, so the invitation comes first
   */
  attend(turns, invite) {
    turns.onFrame = () =>
      this.#isConnecting ? this.tick() : this.#connect().catch(this.table.onFault);
    turns.onRest = () => {
      turns.onRest = () => {};
      if (invite) this.invite();
    };
  }

  async #connect() {
    const { table } = this;
    this.#isConnecting = true;
    const [leaving] = await table.ask("leaving_message");
    const onMessage = (/** @type {string} */ payload) =>
      this.#tell(() => request("hear", { payload }));
    const onConnect = () => this.#tell(() => request("connected", {}));
    this.#connection = new RelayConnection(
      this.save.live,
      { leaving, onMessage, onConnect },
      table.signal,
    );
    const timer = setInterval(() => this.tick(), TICK_MS);
    table.signal.addEventListener("abort", () => clearInterval(timer));
    this.tick();
  }

  tick() {
    return this.#tell(() => request("tick", { watching: !document.hidden }));
  }

  /** Every device begins the same rematch by itself. The others are only told that this one has. */
  async playAgain() {
    await this.#tell(() => request("play_again", {}));
    const save = await readSave(this.save.id);
    const { open } = await changeDevice((device) => ask("live_rematch", { save, device }));
    go(`game/${open}`, { replace: true });
  }

  get invited() {
    return this.presence.flatMap((presence, seat) => (presence === "invited" ? [seat] : []));
  }

  /** No relay has been reached for so long that a link may be quicker. */
  get isCutOff() {
    return this.#downTime() > LONG_MS;
  }

  invite() {
    return openInvitation(this.save, () => this.invited);
  }

  /** @param {() => void} send the turn as a link; offered while a far player is awaited */
  panel(send) {
    const { isCutOff } = this;
    if (!isCutOff && !this.invited.length) return null;
    return (
      <div class="panel card far">
        {isCutOff && <p role="alert">{t("live-down")}</p>}
        {isCutOff ? (
          <Button
            picture="shell/send"
            text={t("live-send")}
            kind="primary"
            test="send"
            onClick={send}
          />
        ) : (
          <Button
            picture="shell/send"
            text={t("invite")}
            kind="primary"
            test="invite"
            onClick={() => this.invite()}
          />
        )}
      </div>
    );
  }

  /** In place of Take back. */
  tool() {
    const { reactions } = this;
    return (
      <IconButton
        picture="live/heart"
        text={t("react")}
        test="react"
        aria-keyshortcuts="r"
        aria-expanded={reactions.isOpen}
        onClick={() => reactions.toggle()}
      />
    );
  }

  #downTime() {
    return !this.#connection || this.#connection.isUp
      ? 0
      : performance.now() - this.#connection.downSince;
  }

  /** @param {() => Promise<LiveUpdate>} asking */
  #tell(asking) {
    const { table } = this;
    /** @param {LiveUpdate} update */
    const use = async ({ change, send, presence, names, again, news, overruled, reaction }) => {
      if (change) await table.save(change);
      table.signal.throwIfAborted();
      for (const message of send) this.#connection?.send(message);
      if (overruled) return [toast(tell(overruled, table.board.names)), revisit()];
      [this.presence, this.again] = [presence, again];
      table.rename(names);
      if (news) this.onNews();
      if (reaction) this.reactions.perform(reaction);
      const down = [UNNOTICED_MS, LONG_MS].map((time) => this.#downTime() > time);
      const shown = String([presence, again, down]);
      if (shown !== this.#shown) refresh();
      this.#shown = shown;
    };
    return table.requests.exchange(asking, use).catch((error) => table.onFault(error));
  }

  #badges() {
    const { board } = this.table;
    const isDown = this.#downTime() > UNNOTICED_MS;
    return this.presence.map((presence, seat) => {
      const [card, isOwn] = [board.cards[seat], !this.save.away.includes(seat)];
      if (!presence || !card) return null;
      const state = !isDown ? presence : isOwn ? "down" : presence === "here" ? "away" : presence;
      const name = phrase(`presence-${state}`, { name: board.names[seat] });
      return (
        <div
          key={seat}
          class="badge"
          style={board.place(card)}
          data-presence={state}
          role="img"
          aria-label={name}
        >
          <Icon name={SIGNS[state]} />
        </div>
      );
    });
  }
}
