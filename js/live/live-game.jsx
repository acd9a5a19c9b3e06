// What a live game adds to its table: who is there, what has not arrived, and reactions.
import { goOn, revisit } from "../page/address.js";
import { Icon, IconButton } from "../page/controls.jsx";
import { refresh, toast } from "../page/screen.js";
import { phrase, tell } from "../page/words.js";
import { gameInfo } from "../site.js";
import { CaptionLine } from "../table/caption.jsx";
import { openInvitation } from "./invite.jsx";
import { Reactions } from "./reactions.jsx";
import { opening, release, screen, wake } from "./sync.js";

/** @import { LiveUpdate, Save, TableUpdate } from "../contract.js" */

export class LiveGame {
  /** @type {TableUpdate | undefined} */
  #state;
  #shown = "";
  #mayInvite = false;

  /**
   * @param {import("../table/table.jsx").Table} table
   * @param {import("../table/turns.jsx").Turns} turns
   * @param {{ save: Save, invite: boolean, send: () => void }} game with `invite`, it has just been
   *   set up, so an invitation comes first; `send` sends the turn as a link
   */
  constructor(table, turns, { save, invite, send }) {
    this.table = table;
    this.turns = turns;
    this.save = save;
    this.send = send;
    this.reactions = new Reactions(table, (reaction) => wake({ reaction }));
    table.views.badges = () => (
      <>
        {this.#badges()}
        {this.reactions.view()}
      </>
    );
    table.views.notice = () => this.#notice();
    turns.onFrame = () => {
      screen.table = this.#ask;
      release();
      wake();
    };
    turns.onRest = () => {
      turns.onRest = () => {};
      this.#mayInvite = invite;
      this.#inviteOnce();
    };
    table.signal.addEventListener("abort", () => {
      if (screen.table === this.#ask) screen.table = undefined;
      wake();
    });
  }

  /** Every device begins the same game by itself. The others are only told that this one has. */
  async playAgain(next = this.save.game) {
    const { signal } = this.table;
    goOn(signal, `game/${await opening({ next }, signal)}`, { replace: true });
  }

  invite() {
    return openInvitation(this.save, this.table, () => this.#state?.invited ?? []);
  }

  otherGames() {
    return this.#state?.otherGames.map((game) => (
      <IconButton
        key={game}
        picture={gameInfo(game).cover}
        text={phrase(`${game}-title`)}
        data-other-game={game}
        onClick={() => this.playAgain(game).catch(this.table.onFault)}
      />
    ));
  }

  /** In place of Take back. */
  tool() {
    const { reactions } = this;
    return (
      <IconButton
        picture="live/heart"
        label="react"
        aria-keyshortcuts="r"
        aria-expanded={reactions.isOpen}
        onClick={() => reactions.toggle()}
      />
    );
  }

  /** @type {import("./sync.js").AtTable} */
  #ask = (asking) => {
    const { table } = this;
    /** @param {LiveUpdate} update */
    const use = async (update) => {
      if (update.table?.writes) await table.feed.save(update.table.writes);
      if (update.table && !table.signal.aborted) this.#show(update.table);
      return update;
    };
    return table.feed.requests.exchange(asking, use).catch((error) => {
      table.onFault(error);
      throw error;
    });
  };

  /** @param {TableUpdate} state */
  #show(state) {
    const { table } = this;
    const { writes, reaction, news, note, ...lasting } = state;
    this.#state = state;
    if (note) toast(tell(note, table.board.names));
    if (state.isStale) return revisit();
    for (const [seat, sitter] of table.laid.sitters.entries())
      sitter.portrait = state.portraits[seat];
    table.rename(state.names);
    if (news) this.turns.wake();
    if (reaction) this.reactions.perform(reaction);
    this.#inviteOnce();
    if (JSON.stringify(lasting) !== this.#shown) refresh();
    this.#shown = JSON.stringify(lasting);
  }

  /** A friend needs no invitation, and only Python knows who is one. */
  #inviteOnce() {
    if (this.#mayInvite && this.#state?.invited.length) this.invite();
    this.#mayInvite &&= !this.#state;
  }

  /** A notice stands in the line's place, so that it covers nothing. */
  #notice() {
    if (!this.#state?.notice) return undefined;
    const { message, picture, tap } = this.#state.notice;
    const line = <CaptionLine picture={picture} text={tell(message, this.table.board.names)} />;
    if (!tap) return line;
    const inviteAgain = () => {
      this.#mayInvite = true;
      this.#state = undefined;
      wake({ invitesAgain: true });
    };
    const act = { send: this.send, invite: () => this.invite(), "invite-again": inviteAgain }[tap];
    return (
      <button type="button" class="far-notice" data-test={tap} onClick={act}>
        {line}
      </button>
    );
  }

  #badges() {
    const { board } = this.table;
    const badges = this.#state?.badges.filter(([seat]) => board.cards[seat]);
    return badges?.map(([seat, presence, picture, label]) => (
      <div
        key={seat}
        class="badge"
        style={board.place(board.cards[seat])}
        data-presence={presence}
        role="img"
        aria-label={tell(label, board.names)}
      >
        <Icon name={picture} />
      </div>
    ));
  }
}
