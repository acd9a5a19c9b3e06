// Who won and why, a look back for each person, and the rematch.
import { ask } from "../engine/client.js";
import { go } from "../page/address.js";
import { button, choice, fill, h, icon, iconButton, setState } from "../page/dom.js";
import { copyText } from "../page/files.js";
import { toast } from "../page/toast.js";
import { speak } from "../page/voice.js";
import { t, tell } from "../page/words.js";
import { gameInfo, site } from "../site.js";
import * as saves from "../store/saves.js";
import * as shelf from "../store/shelf.js";
import { animationSlowness } from "../table/pace.js";
import { languageChanges } from "./settings.js";

/** @import { Frame, Review } from "../types.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Plan } from "./game.js" */

const CONFETTI = 36;

/** @type {(table: Table, frame: Frame, save: saves.Save, send: () => void) => Promise<void>} */
export async function showEnding(table, frame, save, send) {
  const reviews = await ask("review", { record: save.record });
  await shelve(save, reviews);
  const suggestion = save.guest ? undefined : await shelf.suggestLevel(save);
  table.signal.throwIfAborted();

  const panel = h("section", { class: "panel card ending" });
  const render = () => {
    const { names } = table.board;
    const winner = save.winner === null ? undefined : save.seats[save.winner];
    const crowned =
      winner &&
      h(
        "span",
        { class: "crowned" },
        icon("shell/crown"),
        icon(`shell/pawn-${winner.colour}`, "hero"),
      );
    const other = suggestion && { name: t(`level-${suggestion.to}-name`) };
    fill(
      panel,
      h(
        "div",
        { class: "outcome" },
        h("div", { class: "podium" }, crowned, icon(frame.caption.picture ?? "shell/star", "hero")),
        h("h2", {}, table.words(frame)),
      ),
      lookBack(save, reviews, names),
      h(
        "div",
        { class: "actions" },
        button("shell/rematch", t("rematch"), () => rematch(save), {
          class: "button primary",
          "data-test": "rematch",
        }),
        iconButton("shell/watch", t("watch"), () => go(`replay/${save.id}`), {
          "data-test": "watch",
        }),
        iconButton("shell/send", t("send"), send, { "data-test": "send" }),
        iconButton("shell/home", t("to-menu"), () => go(""), { "data-test": "to-menu" }),
        suggestion &&
          button(
            `shell/level-${suggestion.to}`,
            suggestion.harder ? t("try-harder", other) : t("try-easier", other),
            () => rematch(save, suggestion),
            { "data-test": "other-level" },
          ),
        save.daily &&
          button("shell/copy", t("copy-result"), () => copyResult(save), {
            "data-test": "copy-result",
          }),
      ),
    );
    panel.setAttribute("aria-label", t("game-over"));
  };
  render();
  languageChanges.addEventListener("change", () => setTimeout(render), { signal: table.signal });
  table.tools.replaceChildren();
  table.board.element.append(h("div", { class: "veil" }, panel));
  if (save.winner !== null && animationSlowness()) table.board.element.append(confetti());
  panel.tabIndex = -1;
  panel.focus({ preventScroll: true });
  table.board.controls.clear();
  speak(table.words(frame));
  setState("over");
}

/**
 * Counts a game that ended here on the family's shelf, once.
 * @type {(save: saves.Save, reviews: (Review | null)[]) => Promise<void>}
 */
export async function shelve(save, reviews) {
  if (save.shelved) return;
  await shelf.addResult(save, reviews);
  await saves.keep({ ...save, shelved: true }, save);
}

/** @type {(save: saves.Save, reviews: (Review | null)[], names: string[]) => HTMLElement} */
function lookBack(save, reviews, names) {
  const remarks = h("div", { class: "remarks" });
  /** @param {number} seat */
  const select = (seat) => {
    const lines = (reviews[seat]?.remarks ?? []).map(([message, picture, position]) => {
      const watch = () => go(`replay/${save.id}`, { parameters: { at: String(position) } });
      const remark = button(picture, tell(message, names), watch, {
        class: "remark",
        title: t("watch-moment"),
      });
      remark.append(icon("shell/play", "icon mini"));
      return remark;
    });
    fill(remarks, ...(lines.length ? lines : [h("p", {}, t("thanks", { name: names[seat] }))]));
  };
  const scores = save.seats.map(({ colour }, seat) => ({
    value: String(seat),
    label: [
      seat === save.winner && icon("shell/crown", "crown"),
      icon(`shell/pawn-${colour}`),
      h("span", { class: "name" }, names[seat]),
      h("b", {}, String(save.scores[seat])),
    ],
  }));
  const first = Math.max(
    0,
    reviews.findIndex((review, seat) => review && !save.away.includes(seat)),
  );
  select(first);
  const picker = choice(
    [h("span", { class: "unseen" }, t("look-back"))],
    scores,
    String(first),
    (seat) => select(Number(seat)),
  );
  return h("div", { class: "look-back" }, picker, remarks);
}

/**
 * The next player starts, and whatever belongs to a seat moves with its player.
 * @param {saves.Save} save
 * @param {{ from: string, to: string }} [swap] of levels
 */
function rematch({ game, seats, options, away, hintsOff }, swap) {
  /** @param {number} seat */
  const moved = (seat) => (seat + seats.length - 1) % seats.length;
  const rotated = { ...options };
  for (const { name, values, takes_seats } of gameInfo(game)?.options ?? []) {
    if (takes_seats && !values.includes(options[name])) {
      rotated[name] = [...options[name]].map(Number).map(moved).sort().join("");
    }
  }
  const relevel = (/** @type {typeof seats} */ list) =>
    list.map((seat) => (seat.level === swap?.from ? { ...seat, level: swap.to } : seat));
  if (swap) shelf.rememberSeats(relevel(shelf.lastSeats()));
  /** @type {Plan} */
  const state = {
    game,
    seats: relevel([...seats.slice(1), seats[0]]),
    options: rotated,
    away: away.map(moved),
    hintsOff,
  };
  go("start", { state, replace: true });
}

/** @param {saves.Save} save of the day's game: the outcome, and nothing about the table */
async function copyResult({ game, daily, scores, winner }) {
  const total = Math.max(...scores, 1);
  const bars = scores.map((score, seat) => {
    const full = Math.round((10 * score) / total);
    return `${(seat ? "🟦" : "🟩").repeat(full)}${"⬜".repeat(10 - full)} ${score}`;
  });
  const outcome = t("today-result", {
    title: t(`${game}-today`),
    date: daily ?? "",
    won: String(winner === 0),
  });
  const text = [outcome, ...bars].join("\n");
  toast((await copyText(text)) ? t("toast-copied") : text);
}

function confetti() {
  const colours = [...Object.values(site.colours), "#ffcb3d"];
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = h("i");
    piece.style.left = `${(index * 37) % 100}%`;
    piece.style.background = colours[index % colours.length];
    piece.style.animationDelay = `${(index * 53) % 900}ms`;
    piece.style.animationDuration = `${1800 + ((index * 131) % 1200)}ms`;
    return piece;
  });
  return h("div", { class: "confetti" }, ...pieces);
}
