// Says what went wrong, and offers a way on.
import { go, revisit } from "../page/address.js";
import { button, h, icon, setState, showScreen } from "../page/dom.js";
import { language, t } from "../page/words.js";
import { Problem } from "../problem.js";

const WORTH_RETRYING = ["download", "stalled", "engine", "other"];
/** Python's own words add the exact cause to these. */
const WITH_CAUSE = ["not-a-record", "field", "move", "illegal", "engine", "other"];

/** @param {unknown} error */
function asProblem(error) {
  if (error instanceof Problem) return error;
  console.error(error);
  return new Problem("other", {}, String(error));
}

/** @param {unknown} error */
export function explain(error) {
  const { code, details, english } = asProblem(error);
  const cause = english && WITH_CAUSE.includes(code);
  return [
    h("p", {}, t(`error-${code}`, details)),
    cause && h("p", { class: "small", lang: language() !== "en" && "en" }, english),
  ];
}

/** @param {unknown} error */
export function showTrouble(error) {
  const problem = asProblem(error);
  try {
    const retry = WORTH_RETRYING.includes(problem.code);
    const actions = h(
      "div",
      { class: "actions" },
      retry &&
        button("shell/rematch", t("retry"), revisit, {
          class: "button primary",
          "data-test": "retry",
        }),
      button("shell/home", t("to-menu"), () => go(""), { "data-test": "to-menu" }),
    );
    const words = h("div", { role: "alert" }, ...explain(problem));
    const title = h("h1", {}, t("trouble"));
    showScreen(
      h("section", { class: "notice card" }, icon("shell/oops", "hero"), title, words, actions),
      "error",
    );
  } catch {
    // The words or the pictures themselves are missing, so the page's own notice has to do.
    document.querySelector(".stuck")?.classList.remove("stuck");
    document.querySelector(".notice a")?.addEventListener("click", (click) => {
      click.preventDefault();
      location.reload();
    });
    setState("error");
  }
}
