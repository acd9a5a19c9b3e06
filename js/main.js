// Starts the page, and shows the screen that the address names.
import { ask, start, whenStarted } from "./engine/client.js";
import { unsupported } from "./engine/support.js";
import { setIdle, storeSite } from "./offline/install.js";
import { go, quoted, readAddress } from "./page/address.js";
import { closeDialogs } from "./page/dialog.js";
import { setState } from "./page/dom.js";
import { loadPictures, pictureUrl } from "./page/pictures.js";
import { wakeSound } from "./page/sound.js";
import { localVoice } from "./page/voice.js";
import { loadWords } from "./page/words.js";
import { Problem } from "./problem.js";
import { preloadImages } from "./render/images.js";
import { current, playFromAddress, resumeGame, startGame } from "./screens/game.js";
import { showLesson } from "./screens/lesson.js";
import { openLink } from "./screens/link.js";
import { showMenu } from "./screens/menu.js";
import { showReplay } from "./screens/replay.js";
import { showSetup } from "./screens/setup.js";
import { showShelf } from "./screens/shelf.js";
import { playToday } from "./screens/today.js";
import { showTrouble } from "./screens/trouble.js";
import { site } from "./site.js";

/** @import { Route } from "./page/address.js" */

/** @type {Record<string, (route: Route, signal: AbortSignal) => unknown>} */
const SCREENS = {
  "": showMenu,
  new: showSetup,
  shelf: showShelf,
  play: playFromAddress,
  start: (_route, signal) =>
    history.state ? startGame(history.state, signal) : go("", { replace: true }),
  game: resumeGame,
  today: playToday,
  replay: showReplay,
  lesson: showLesson,
  link: openLink,
};
const WITHOUT_PYTHON = ["", "new", "shelf"];

const obstacle = unsupported();
let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  closeDialogs();
  setState("loading");
  current.record = null;
  try {
    const asked = await dressed(() => {
      const found = readAddress();
      if (obstacle) throw obstacle;
      if (!Object.hasOwn(SCREENS, found.screen))
        throw new Problem("address", { value: quoted(found.screen) });
      setIdle(found.screen === "");
      if (!WITHOUT_PYTHON.includes(found.screen)) start().catch(() => {}); // not a moment later
      return found;
    });
    signal.throwIfAborted();
    await SCREENS[asked.screen](asked, signal);
    if (WITHOUT_PYTHON.includes(asked.screen)) setTimeout(loadBehindMenu, 50);
  } catch (error) {
    if (signal.aborted) return;
    visit.abort();
    closeDialogs();
    showTrouble(error);
  }
}

/**
 * Loads the words and pictures that every screen needs, the one that reports `read`'s error too.
 * @param {() => Route} read
 */
async function dressed(read) {
  try {
    return read();
  } finally {
    await Promise.all([loadWords(), loadPictures("menu")]);
    document.body.style.setProperty("--meadow", `url("${pictureUrl("shell/meadow")}")`);
  }
}

/** A failure here is reported when a game needs what is missing, and tries again. */
function loadBehindMenu() {
  Promise.all([start(), loadPictures("table")]).catch(() => {
    addEventListener("online", loadBehindMenu, { once: true });
  });
}

whenStarted(async () => {
  await loadPictures("table").catch(() => {});
  for (const { name } of site.games) {
    if (document.body.dataset.state !== "menu") break;
    await Promise.allSettled([ask("warm_up", { game: name }), preloadImages(name, visit.signal)]);
  }
  setTimeout(storeSite, 500); // after the first scene, which needs the processor more
});

window.burrow = { record: async () => current.record };
addEventListener("hashchange", route);
addEventListener("pointerup", wakeSound, true);
addEventListener("keyup", wakeSound, true);
addEventListener("keydown", () => document.body.toggleAttribute("data-keyboard", true), true);
localVoice(); // some browsers list their voices only a while after first being asked
route();
