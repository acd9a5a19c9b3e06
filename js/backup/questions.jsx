// Asks before an import brings back, erases or joins anybody here.
import { Button, Key, Keys } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { refresh } from "../page/screen.js";
import { WhoIsMeant } from "../page/who.jsx";
import { phrase, t } from "../page/words.js";

/** @import { Question } from "../contract.js" */

/**
 * Asks a grown-up, and gives the keys of the questions that were agreed to.
 * @param {Question[]} questions
 * @returns {Promise<string[] | null>}
 */
export async function askQuestions(questions) {
  const answers = new Map(questions.map(({ key, isLikely }) => [key, isLikely]));
  /**
   * @param {string} key
   * @param {boolean} answer
   * @returns {import("preact").ComponentChild}
   */
  const answerKey = (key, answer) => {
    const choose = () => {
      answers.set(key, answer);
      refresh();
    };
    return (
      <Key
        group={key}
        value={answer ? "yes" : "no"}
        on={answers.get(key) === answer}
        onChange={choose}
      >
        {t(answer ? "answer-yes" : "answer-no")}
      </Key>
    );
  };
  /** @param {Question} question */
  const row = ({ key, deed, who, subjects }) => (
    <Keys key={key} legend={phrase(`question-${deed}`, { count: subjects.length })} test={deed}>
      <WhoIsMeant people={who} />
      {answerKey(key, true)}
      {answerKey(key, false)}
    </Keys>
  );
  const isAgreed = await openDialog("shell/import", "restore-questions", (_, agree) => (
    <>
      {questions.map(row)}
      <Button
        picture="shell/check"
        label="restore-go"
        kind="primary"
        test="confirm"
        onClick={agree}
      />
    </>
  ));
  return isAgreed ? [...answers.keys()].filter((key) => answers.get(key)) : null;
}
