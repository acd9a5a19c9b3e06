import { Icon, Key } from "../page/controls.jsx";
import { refresh } from "../page/screen.js";
import { t } from "../page/words.js";
import { readShown } from "./shown.js";
import { transact } from "./transact.js";
import { useStored } from "./use-stored.js";

export function LastGame() {
  const until = useStored(readShown)?.lastGameUntil ?? 0;
  /** @param {boolean} on */
  const change = async (on) => {
    refresh(); // the key follows what is stored, and not the tap
    await transact("set_last_game", { on });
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
