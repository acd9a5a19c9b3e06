// The dialog in which two devices are paired. Both show the same, and a grown-up agrees on each.
import { Link, OutsideTheApp, urlOf } from "../dialogs/link.jsx";
import { ask } from "../engine/client.js";
import { transact } from "../household/transact.js";
import { holdOffUpdate } from "../offline/install.js";
import { Button, Icon, Key, Keys } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { Awaited } from "../page/errors.jsx";
import { deviceLabel } from "../page/platform.js";
import { WhoIsMeant } from "../page/who.jsx";
import { phrase, t } from "../page/words.js";
import { Problem } from "../problem.js";
import { relayNames } from "../site.js";
import { newKeys } from "./cipher.js";
import { attendFamily, family } from "./family.js";

/** @import { AskedShown, HandshakeShown } from "../contract.js" */

/** @type {Promise<import("../contract.js").FamilyUpdate> | undefined} while the dialog is open */
let beginning;

/** @param {string} [link] that the other device shows; without it, this one shows its own */
export async function openPairing(link = "") {
  const begun = transact("begin_pairing", { link, keys: newKeys(), label: deviceLabel() });
  const work = begun.then(() => attendFamily().tell({}));
  beginning = work;
  await holdOffUpdate(() =>
    openDialog("shell/device", "pair", (close) => (
      <Awaited work={work}>{() => <Handshake shown={family()?.handshake} close={close} />}</Awaited>
    )),
  );
  if (beginning !== work) return;
  beginning = undefined;
  await tell(ask("end_pairing", {}));
}

export async function pairingLink() {
  const link = (await beginning)?.handshake?.link;
  if (!link) throw new Problem("no-pairing");
  return urlOf(link);
}

/** @param {Promise<unknown>} request */
const tell = (request) => request.then(attendFamily);

/** @param {{ shown?: HandshakeShown | null, close: () => void }} props */
function Handshake({ shown, close }) {
  const stage = shown?.stage ?? "lapsed";
  const isOpen = ["offered", "calling", "unanswered", "asking", "agreed"].includes(stage);
  return (
    <>
      <p role="status" data-stage={stage}>
        {phrase(`pair-${stage}`)}
      </p>
      {shown && stage === "offered" && <Link hash={shown.link} />}
      {shown && (stage === "asking" || stage === "agreed") && <Terms shown={shown} />}
      {isOpen && <OutsideTheApp />}
      {isOpen ? (
        <p class="small">
          {t(family()?.isDown ? "pair-down" : "pair-relay", { relays: relayNames })}
        </p>
      ) : (
        <Button picture="shell/check" label="done" kind="primary" onClick={close} />
      )}
    </>
  );
}

/** @param {{ shown: HandshakeShown }} props */
function Terms({ shown: { stage, pictures, here, there, label, asked } }) {
  const isAgreed = stage === "agreed";
  const sides = [
    { title: t("pair-here"), people: here },
    { title: t("pair-there", { label }), people: there },
  ];
  return (
    <>
      <p class="pair-pictures" data-test="pictures">
        {pictures.map(({ picture, title: [id] }) => (
          <span key={picture} role="img" aria-label={phrase(id)}>
            <Icon name={picture} kind="pair-picture" />
          </span>
        ))}
      </p>
      {sides.map(({ title, people }) => (
        <div key={title}>
          <b>{title}</b> {people.length ? <WhoIsMeant people={people} /> : t("pair-nobody")}
        </div>
      ))}
      <fieldset class="stack" disabled={isAgreed}>
        {asked.map(question)}
      </fieldset>
      <Button
        picture="shell/check"
        label="pair-accept"
        kind="primary"
        data-pair-accept
        disabled={isAgreed}
        onClick={() => tell(ask("agree_to_pairing", {}))}
      />
    </>
  );
}

/**
 * @param {AskedShown} asked
 * @param {number} number
 * @returns {import("preact").ComponentChild}
 */
function question({ deed, who, answer }, number) {
  const legend = deed === "join" ? t("question-join") : phrase(`pair-question-${deed}`);
  return (
    <Keys key={number} legend={legend} test={deed}>
      <WhoIsMeant people={who} />
      {[true, false].map((yes) => (
        <Key
          key={yes}
          group={`question-${number}`}
          value={yes ? "yes" : "no"}
          on={answer === yes}
          onChange={() => tell(ask("answer_pairing", { number, yes }))}
        >
          {t(yes ? "answer-yes" : "answer-no")}
        </Key>
      ))}
    </Keys>
  );
}
