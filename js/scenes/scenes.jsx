// The one screen for scenes outside a game. Python lays them out, and answers all that is done.
import { transact } from "../household/transact.js";
import { go } from "../page/address.js";
import { IconButton } from "../page/controls.jsx";
import { refresh, setState, showScreen } from "../page/screen.js";
import { describe, nameInWords, t, tell } from "../page/words.js";
import { playSound } from "../sound/player.js";
import { hush, speak } from "../sound/voice.js";
import { Board } from "../table/board.jsx";
import { CaptionLine } from "../table/caption.jsx";
import { holdThere, movedByKey, putDown } from "../table/drag.js";
import { isAnimated, isInstant, watched } from "../table/pace.js";

/** @import { Cue, Message, SceneFrame, SceneInput } from "../contract.js" */

/** @type {(route: import("../page/address.js").Route, signal: AbortSignal) => Promise<void>} */
export async function showScene({ subject: name, query }, signal) {
  const board = new Board();
  const { player } = board;
  /** @type {Partial<SceneFrame & Cue>} */
  let shown = {};
  let [queue, waiting, isBusy] = [Promise.resolve(), new AbortController(), false];
  /** @type {(error: unknown) => void} */
  let onFault;

  /** @param {Message[][]} [sentences] */
  const read = (sentences = []) => sentences.map((it) => describe(it, board.names)).join(" · ");
  const view = ({ title, line, announce, reading } = shown) => (
    <div class="scene-screen">
      <h1 class="unseen">{title ? tell(title, board.names) : t("loading")}</h1>
      <div class="bar">
        <IconButton picture="shell/home" label="to-menu" test="home" onClick={() => go("")} />
        {line && <CaptionLine picture={line.picture} text={tell(line.message, board.names)} />}
      </div>
      {board.view(null, null)}
      <p class="unseen">{read(reading)}</p>
      <p class="unseen" role="status">
        {read(announce)}
      </p>
    </div>
  );

  /** @param {SceneInput} told Python's answer is stored, and then shown */
  const exchange = async (told) => {
    const isResize = told.kind === "resize";
    if (signal.aborted || (isBusy && !isResize)) return;
    const painted = isResize ? "" : (shown.page ?? "");
    const given = { name, query: Object.fromEntries(query), size: board.measure(), painted, told };
    const frame = await transact("scene", given);
    await player.renderer.prepare(frame.items, frame.timeline);
    board.names = frame.names.map(nameInWords);
    if (frame.backdrop && !signal.aborted) await board.reset(frame.backdrop, []);
    signal.throwIfAborted();
    shown = frame.keepsLine ? { ...shown, ...frame } : frame;
    if (isResize) player.show(frame.items);
    else perform(frame, told).catch(onFault);
    board.offer(frame.targets);
    refresh();
  };
  /** @param {SceneInput} told */
  const send = (told) => (queue = queue.then(() => exchange(told)).catch(onFault));

  /** @type {(frame: SceneFrame, told: SceneInput) => Promise<unknown>} */
  const perform = async ({ items, timeline, busy, follow, address, idleAfter }, { kind, what }) => {
    waiting.abort();
    [waiting, isBusy] = [new AbortController(), busy];
    if (kind === "drop") putDown(player, what ?? "");
    const playing = player.play(items, timeline, { onCues, idle: kind === "idle" });
    offer();
    await playing;
    if (address) return go(address.path, address);
    isBusy = false;
    if (follow) return send({ kind: "tap", what: follow });
    offer();
    if (!idleAfter || !isAnimated()) return;
    await watched(idleAfter, waiting.signal);
    send({ kind: "idle" });
  };

  const offer = () => {
    setState(isBusy ? "busy" : "ready");
    if (isBusy) return [board.withdraw(), board.clear()];
    if (!board.isOffering) board.offer(shown.targets ?? [], onTap);
  };
  /** @param {import("../table/drag.js").Dragged} target */
  const onTap = (target) => {
    board.withdraw();
    if (target.moved) send({ kind: "drop", what: target.id, point: holdThere(player, target) });
    else send({ kind: "tap", what: target.action ?? "" });
  };
  /** @param {Cue[]} cues */
  const onCues = (cues) => {
    for (const cue of cues) {
      if (cue.sound && !isInstant()) playSound(cue.sound);
      if (cue.voice && !isInstant()) speak(tell(cue.voice, board.names), true);
      shown = { ...shown, ...cue };
    }
    if (cues.some((cue) => cue.line)) refresh();
  };

  showScreen("loading", view);
  board.onPress = (point) => (isBusy ? player.hurry() : send({ kind: "poke", point }));
  board.element.addEventListener("keydown", (event) => {
    const target = board.isOffering && movedByKey(event, shown.targets ?? []);
    if (target) onTap(target);
    if (target || board.pressKey(event.key)) event.preventDefault();
  });
  addEventListener("focus", () => send({ kind: "resize" }), { signal }); // back from another tab
  signal.addEventListener("abort", () => [waiting.abort(), hush()]);
  return new Promise((_, reject) => {
    onFault = reject;
    send({ kind: "enter" });
    board.watch(() => send({ kind: "resize" }), signal);
  });
}
