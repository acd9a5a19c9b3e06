// The family's shelf: each player's games, and the finished games to watch again.
import { go, revisit } from "../page/address.js";
import { chart } from "../page/chart.js";
import { confirmErasing } from "../page/dialog.js";
import { button, h, icon, iconButton, showScreen } from "../page/dom.js";
import { exportFile } from "../page/files.js";
import { t } from "../page/words.js";
import { gameInfo, HUMAN, site } from "../site.js";
import * as saves from "../store/saves.js";
import * as shelf from "../store/shelf.js";
import { openImport } from "./import.js";
import { saveRow } from "./saved-list.js";

/** @import { Point } from "../types.js" */
/** @typedef {{ result: shelf.Result, player: shelf.Player }} Outing one person's part in one game */

const MOST_CHARTED = 30;

/** @type {(route: unknown, signal: AbortSignal) => Promise<void>} */
export async function showShelf(_route, signal) {
  const [results, listed] = await Promise.all([shelf.results(), saves.list()]);
  signal.throwIfAborted();
  /** @type {Map<string, Outing[]>} */
  const people = new Map();
  for (const result of results.filter(({ game }) => gameInfo(game))) {
    for (const player of result.players.filter(({ here }) => here)) {
      const outings = people.get(shelf.identity(player)) ?? [];
      outings.push({ result, player });
      people.set(shelf.identity(player), outings);
    }
  }
  const finished = listed.saves.filter((save) => save.toMove === null);
  const erase = async () => {
    if (!(await confirmErasing(t("shelf-erase"), t("shelf-erase-question")))) return;
    await shelf.eraseShelf();
    revisit();
  };
  const screen = h(
    "div",
    { class: "page shelf" },
    h(
      "div",
      { class: "head" },
      iconButton("shell/back", t("to-menu"), () => go(""), { "data-test": "to-menu" }),
      h("h1", {}, t("shelf")),
      icon("shell/shelf", "logo"),
    ),
    h(
      "div",
      { class: "scroller", tabindex: 0, role: "group", "aria-label": t("shelf") },
      !people.size && h("p", { class: "card person" }, t("shelf-empty")),
      ...[...people.values()].map(personCard),
      finished.length > 0 &&
        h(
          "section",
          { class: "card person" },
          h("h2", {}, t("shelf-finished")),
          h("ul", { class: "saves" }, ...finished.map(saveRow)),
        ),
    ),
    h(
      "div",
      { class: "actions" },
      button(
        "shell/export",
        t("shelf-export"),
        async () => exportFile("burrow-shelf", await shelf.exportShelf()),
        { "data-test": "export" },
      ),
      iconButton("shell/import", t("import"), openImport, { "data-test": "import" }),
      iconButton("shell/bin", t("shelf-erase"), erase, { "data-test": "erase" }),
    ),
  );
  showScreen(screen, "menu");
}

/** @param {Outing[]} outings the oldest first */
function personCard(outings) {
  const { name, colour } = outings[outings.length - 1].player;
  const rows = site.games.flatMap((game) =>
    [HUMAN, ...site.levels].flatMap((level) => {
      const games = outings.filter(
        ({ result }) => result.game === game.name && shelf.opponentLevel(result.players) === level,
      );
      if (!games.length) return [];
      const opponent =
        level === HUMAN
          ? [icon("shell/person", "icon mini"), t("shelf-people")]
          : [icon(`shell/level-${level}`, "icon mini"), t(`level-${level}-name`)];
      const won = games.filter(({ player }) => player.won).length;
      const cells = [[t(`${game.name}-title`)], opponent, [String(games.length)], [String(won)]];
      return h("tr", {}, ...cells.map((cell) => h("td", {}, ...cell)));
    }),
  );
  const headings = ["shelf-game", "shelf-opponent", "shelf-played", "shelf-won"].map((id) =>
    h("th", { scope: "col" }, t(id)),
  );
  const memory = outings.flatMap(({ player }) => player.memory ?? []).slice(-MOST_CHARTED);
  return h(
    "section",
    { class: "card person" },
    h("h2", {}, icon(`shell/pawn-${colour}`), name || t(`pawn-${colour}`)),
    h("table", {}, h("thead", {}, h("tr", {}, ...headings)), h("tbody", {}, ...rows)),
    ...(memory.length ? memoryChart(memory, colour) : []),
  );
}

/** @type {(memory: number[], colour: string) => HTMLElement[]} */
function memoryChart(memory, colour) {
  const percents = memory.map((share) => Math.round(100 * share));
  const shares = memory.length > 1 ? memory : [...memory, ...memory];
  const points = shares.map(
    (share, index) => /** @type {Point} */ ([index / (shares.length - 1), share]),
  );
  return [
    h("p", {}, t("shelf-memory", { percent: percents[percents.length - 1] })),
    chart(t("shelf-memory-chart", { list: percents.join(", ") }), [{ colour, points }]),
  ];
}
