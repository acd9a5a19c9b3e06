// One game a day, the same for everybody. Each child in a family plays their own.
import { ask } from "../engine/client.js";
import { play } from "../game/game.jsx";
import { loadEngine } from "../game/loading.jsx";
import { go } from "../page/address.js";
import { Button, IconButton, Notice, pawnOf } from "../page/controls.jsx";
import { setState, showScreen } from "../page/screen.js";
import { phrase, t } from "../page/words.js";
import { gameInfo, HUMAN, site } from "../site.js";
import { changeDevice, rememberedSeats } from "../store/device.js";

/** @import { SeatFields } from "../contract.js" */

/** The date on the player's own calendar, as 2026-12-31. */
function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** @type {(route: import("../page/address.js").Route, signal: AbortSignal) => Promise<void>} */
export async function playToday({ subject }, signal) {
  const { name: game } = gameInfo(subject, "daily");
  /** @type {SeatFields} */
  const person = await new Promise((choose) => showScreen("menu", () => question(game, choose)));
  setState("loading");
  await loadEngine(signal);
  const { open } = await changeDevice((device) =>
    ask("begin_daily", { game, date: today(), person, device }),
  );
  await play(open, signal);
}

/** @type {(game: string, choose: (person: SeatFields) => void) => import("preact").ComponentChild} */
function question(game, choose) {
  const [people, colours] = [rememberedSeats("people").reverse(), Object.keys(site.colours)];
  /** @param {import("preact").TargetedSubmitEvent<HTMLFormElement>} event */
  const submit = (event) => {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get("name")).trim();
    const colour = colours[name ? people.length % colours.length : 0];
    choose(people.find((person) => person.name === name) ?? { name, colour, level: HUMAN });
  };
  return (
    <Notice picture="shell/today" title={phrase(`${game}-today`)}>
      <h2>{t("today-who")}</h2>
      <div class="actions scrolls">
        {people.map((person) => (
          <Button
            key={person.name + person.colour}
            picture={pawnOf(person)}
            text={person.name}
            test="person"
            onClick={() => choose(person)}
          />
        ))}
      </div>
      <form class="seat" onSubmit={submit}>
        <IconButton
          picture="shell/back"
          text={t("to-menu")}
          test="to-menu"
          onClick={() => go("")}
        />
        <input
          type="text"
          name="name"
          maxLength={24}
          autocomplete="off"
          placeholder={t("today-name")}
          aria-label={t("today-name")}
        />
        <IconButton
          type="submit"
          picture="shell/play"
          text={t("play")}
          kind="primary"
          test="play"
        />
      </form>
    </Notice>
  );
}
