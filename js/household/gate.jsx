// Keeps a child who cannot read from the grown-ups' things. It guards against accidents only.
import { useState } from "preact/hooks";
import { Button } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { t } from "../page/words.js";
import { readShown } from "./shown.js";

const DIGITS = 5;

let isHeldOpen = false;

/** @param {boolean} isOpen as it is for as long as a grown-up stays on their own screens */
export function holdGate(isOpen) {
  isHeldOpen = isOpen;
}

/** @param {() => void} [onAsk] @returns {Promise<boolean>} it stands open until a game is finished */
export async function passGate(onAsk) {
  if (isHeldOpen) return true;
  const { isKnown, finished, kinds } = await readShown();
  if (isKnown && !finished && !kinds.has("fresh")) return true;
  onAsk?.();
  return openDialog("shell/age-grown", "corner", (_, agree) => <Question onRight={agree} />);
}

const newDigits = () => Array.from({ length: DIGITS }, () => 1 + Math.floor(9 * Math.random()));

/** @param {{ onRight: () => unknown }} props the answer is typed, so no tap on the page gives it */
function Question({ onRight }) {
  const [digits, setDigits] = useState(newDigits);
  /** @param {import("preact").TargetedSubmitEvent<HTMLFormElement>} event */
  const submit = (event) => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("digits")).replace(/\D/g, "");
    event.currentTarget.reset();
    if (typed === digits.join("")) onRight();
    else setDigits(newDigits());
  };
  return (
    <form class="stack" data-test="gate" onSubmit={submit}>
      <label class="stack" aria-live="polite">
        {t("gate-question")} <b>{digits.map((digit) => t("gate-digit", { digit })).join(", ")}</b>
        <input type="text" name="digits" inputMode="numeric" autocomplete="off" />
      </label>
      <Button type="submit" picture="shell/check" label="gate-open" kind="primary" />
    </form>
  );
}
