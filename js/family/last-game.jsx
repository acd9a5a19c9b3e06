// The switch after which the next game to end is the day's last.
import { useEffect, useState } from "preact/hooks";
import { ask } from "../engine/client.js";
import { Icon, Key } from "../page/controls.jsx";
import { t } from "../page/words.js";
import { passGate } from "./gate.jsx";
import { changeHome, household, settledHome } from "./home.js";

const WAKING_HOUR = 6;

function nextMorning() {
  const morning = new Date();
  if (morning.getHours() >= WAKING_HOUR) morning.setDate(morning.getDate() + 1);
  return morning.setHours(WAKING_HOUR, 0, 0, 0);
}

export function LastGame() {
  const [until, setUntil] = useState(0);
  const read = async () => setUntil(household(await settledHome()).lastGameUntil ?? 0);
  useEffect(() => void read(), []);
  /** @param {boolean} on */
  const change = async (on) => {
    const wanted = on ? nextMorning() : 0;
    setUntil(wanted);
    if (await passGate()) await changeHome((home) => ask("set_last_game", { until: wanted, home }));
    await read();
  };
  return (
    <div class="stack">
      <Key value="last-game" on={until > Date.now()} onChange={change}>
        <Icon name="shell/moon" />
        {t("last-game")}
      </Key>
      <p class="small">{t("last-game-help")}</p>
    </div>
  );
}
