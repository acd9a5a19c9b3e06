// "Show me how": a short scripted game in which only the next move can be tapped.
import { request } from "../engine/client.js";
import { go, goBack } from "../page/address.js";
import { Button, Icon } from "../page/controls.jsx";
import { t } from "../page/words.js";
import { gameInfo } from "../site.js";
import { speak } from "../sound/voice.js";
import { Table } from "../table/table.jsx";
import { Turns } from "../table/turns.jsx";
import { loadEngine } from "./loading.jsx";

/** @type {(route: import("../page/address.js").Route, signal: AbortSignal) => Promise<void>} */
export async function showLesson({ subject: game, query }, signal) {
  const info = gameInfo(game, "lesson");
  const quick = query.get("way") === "quick";
  await loadEngine(signal);
  /** @type {Table} */
  const table = new Table(
    info,
    (size) => request("open_lesson", { game, size, quick, position: table.frame?.position ?? 0 }),
    signal,
  );
  const { line } = await new Turns(table).run();
  const play = () => (history.state?.back ? goBack() : go(`new/${game}`, { replace: true }));
  table.close(() => (
    <section class="panel card notice" aria-label={t("lesson-done")}>
      <Icon name={line.picture ?? "shell/star"} kind="hero" />
      <h2>{t("lesson-done")}</h2>
      <Button picture="shell/play" text={t("play")} kind="primary" test="play" onClick={play} />
    </section>
  ));
  speak(t("lesson-done"));
}
