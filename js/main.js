// Starts the page, and shows the screen that the address names.
import { urlOf } from "./dialogs/link.jsx";
import { ask, hasStarted, start, whenFree, whenStarted } from "./engine/client.js";
import { unsupported } from "./engine/support.js";
import { attendFriends, loadLive } from "./game/far.js";
import { current, resumeGame } from "./game/game.jsx";
import { showLesson } from "./game/lesson.jsx";
import { showReplay } from "./game/replay.jsx";
import { openLink, playFromAddress, playFromPlan } from "./game/starting.js";
import { showMenu } from "./home/first-screen.jsx";
import { behindGate, lazily, loadWorkshop } from "./home/lazy-screens.js";
import { showWays } from "./home/ways.jsx";
import { holdGate } from "./household/gate.jsx";
import { countTap } from "./household/play-time.js";
import { setIdle, storeSite } from "./offline/install.js";
import { beginVisit, endVisit, go, readAddress, watchAddress } from "./page/address.js";
import { closeDialogs } from "./page/dialog.jsx";
import { showTrouble } from "./page/errors.jsx";
import { loadPart, loadTheRest } from "./page/lazy.js";
import { loadPictures, pictureUrl } from "./page/pictures.js";
import { nextRest, refresh, setState, toast } from "./page/screen.js";
import { letButtonsTalk } from "./page/talking.js";
import { betweenTaps, onGesture, watchTaps } from "./page/taps.js";
import { loadWords, spokenText, t } from "./page/words.js";
import { Problem } from "./problem.js";
import { forgetImages } from "./render/images.js";
import { attendMusic, playMusic, thinMusic } from "./sound/music.js";
import { playSound, wakeSound } from "./sound/player.js";
import { giveWords } from "./sound/speakers.js";
import { dropLines, wakeVoice } from "./sound/voice.js";
import { settings } from "./store/settings.js";
import { storage } from "./store/store.js";
import { showPoster } from "./table/poster.js";

/** @import { Route } from "./page/address.js" */

const loadScenes = () => loadPart("scenes", () => import("./scenes/scenes.jsx"));
const loadCorner = () => loadPart("corner", () => import("./corner/corner.jsx"));

/** @type {Record<string, (route: Route, signal: AbortSignal) => unknown>} */
const SCREENS = {
  "": showMenu,
  new: showWays,
  play: playFromAddress,
  start: playFromPlan,
  game: resumeGame,
  replay: showReplay,
  lesson: showLesson,
  link: openLink,
  join: openLink,
  box: openLink,
  scene: lazily(async () => (await loadScenes()).showScene),
  "grown-ups": behindGate(lazily(async () => (await loadCorner()).showCorner)),
  pair: behindGate(lazily(async () => (await loadCorner()).showCorner)),
  edit: behindGate(lazily(async () => (await loadWorkshop()).showEditor)),
  print: lazily(async () => (await loadWorkshop()).showPrint),
};
const WITHOUT_PYTHON = ["", "new"];
const QUIET = ["menu", "ready"];
const FOR_GROWN_UPS = ["grown-ups", "pair", "edit", "print"];

const NOT_IDLE = "button, canvas, input, textarea, dialog:not([data-greets])";

const obstacle = unsupported();

async function route() {
  const signal = beginVisit();
  closeDialogs();
  dropLines();
  setState("loading");
  current.save = undefined;
  try {
    const asked = await dressed(() => {
      const found = readAddress();
      if (obstacle) throw obstacle;
      if (!Object.hasOwn(SCREENS, found.screen)) throw new Problem("no-screen");
      if (!FOR_GROWN_UPS.includes(found.screen)) holdGate(false);
      else playMusic("");
      thinMusic(false);
      setIdle(found.screen === "");
      forgetImages();
      if (found.screen === "game" && !hasStarted()) showPoster(found.subject, signal);
      if (!WITHOUT_PYTHON.includes(found.screen)) start().catch(() => {}); // not a moment later
      return found;
    });
    signal.throwIfAborted();
    await SCREENS[asked.screen](asked, signal);
    if (WITHOUT_PYTHON.includes(asked.screen)) setTimeout(loadBehindMenu, 50);
  } catch (error) {
    if (!signal.aborted) fail(error);
  }
}

/** @param {unknown} error */
function fail(error) {
  if (error instanceof Problem && error.code === "bedtime") return go("", { replace: true });
  endVisit();
  closeDialogs();
  showTrouble(error);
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
    document.body.style.setProperty("--hand", `url("${pictureUrl("shell/hand")}")`);
  }
}

/** A failure here is reported when a game needs what is missing, and tries again. */
function loadBehindMenu() {
  Promise.all([start(), loadTheRest()]).catch(() => {
    addEventListener("online", loadBehindMenu, { once: true });
  });
}

/** Readies what a child will soon need, here and in Python, while nothing moves and nobody taps. */
async function warmUp() {
  for (let step = 0, hasMore = true; hasMore; ) {
    await whenFree();
    if (QUIET.includes(document.body.dataset.state ?? "")) {
      hasMore = await ask("warm_up", { step: step++ });
    } else await nextRest();
  }
  await whenFree();
  await loadScenes();
}

whenStarted(async () => {
  await loadTheRest().catch(() => {});
  attendFriends().catch(() => {}); // the next first screen tries again
  warmUp().catch(() => {}); // whatever fails here is reported when it is needed
  // After the first scene and the first taps, which need the processor more.
  setTimeout(() => betweenTaps(performance.now() + 5000).then(storeSite), 500);
});

window.burrow = {
  record: async () => current.save?.record ?? null,
  invitation: async (seat) => {
    if (!current.save) throw new Problem("no-invitation");
    return urlOf(await ask("invitation", { save: current.save, seat }));
  },
  pairing: async () => (await loadLive()).pairingLink(),
};

/** The ids of those who play at this screen now. */
function players() {
  const { seats = [], away = [] } = current.save ?? {};
  const here = seats.flatMap(({ person }, at) => (away.includes(at) ? [] : (person ?? [])));
  return [...here, ...new URLSearchParams(location.hash.split("?")[1]).getAll("person")];
}

addEventListener("click", () => setTimeout(countTap, 1000, players()), true); // not in a tap's way
// So that no button has to catch what goes wrong behind it.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Problem) {
    event.preventDefault();
    fail(event.reason);
  }
});
watchTaps();
settings.addEventListener("change", refresh);
storage.addEventListener("unstored", () => toast(t("toast-not-saved")), { once: true });
watchAddress(route);
addEventListener("pointerup", wakeSound, true);
addEventListener("keyup", wakeSound, true);
onGesture(wakeVoice);
onGesture(attendMusic);
giveWords(spokenText);
letButtonsTalk();
// A board and its targets sound as Python says.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("button:not(.target)")) playSound("pop");
});
addEventListener("pointerup", ({ target }) => {
  const isIdleTap = target instanceof Element && !target.closest(NOT_IDLE);
  if (isIdleTap && !FOR_GROWN_UPS.includes(location.hash.split(/[/?]/)[1])) playSound("step");
});
window.speechSynthesis?.addEventListener?.("voiceschanged", refresh);
window.speechSynthesis?.getVoices(); // some browsers list their voices only a while after first being asked
route();
