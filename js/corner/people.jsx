// The household's people: add one, change one, join two that are one, or remove one.
import { useEffect, useState } from "preact/hooks";
import { minutesThisWeek } from "../household/play-time.js";
import { transact } from "../household/transact.js";
import { useStored } from "../household/use-stored.js";
import { Button, Keys } from "../page/controls.jsx";
import { closeDialogs, confirm, openDialog } from "../page/dialog.jsx";
import { toastTrouble } from "../page/errors.jsx";
import { Age, WhoIsMeant } from "../page/who.jsx";
import { describe, nameInWords, t } from "../page/words.js";
import { confirmErasing } from "./erasing.jsx";
import { KeyGroup } from "./key-group.jsx";

/** @import { PersonForm, Who } from "../contract.js" */

/** @param {Who} who */
const called = (who) => nameInWords(who.called);

/** @type {(one: Who, other: Who) => () => unknown} */
const part = (one, other) => () => transact("part_people", { one: one.id, other: other.id });

export function People() {
  const { people = [], progress = [], alike = [] } = useStored(() => transact("members", {})) ?? {};
  const pairs = alike.map((pair) => pair.map((at) => people[at]));
  return (
    <section>
      <h2>{t("corner-people")}</h2>
      {pairs.map(([one, other]) => (
        <div key={one.id + other.id} class="offer">
          <WhoIsMeant people={[one, other]} />
          <p>{t("join-question", { name: called(one) })}</p>
          <Button picture="shell/check" label="join" onClick={() => join(one, other)} />
          <Button picture="shell/close" label="join-not" onClick={part(one, other)} />
        </div>
      ))}
      {people.map((person, at) => (
        <Button
          key={person.id}
          picture={person.portrait}
          kind="member"
          test="member"
          onClick={() => openPerson(person.id)}
        >
          <bdi>{called(person)}</bdi>{" "}
          <span class="small">{t("played-this-week", { minutes: minutesThisWeek(person) })}</span>
          {progress[at].map((line, number) => (
            <span key={number} class="small" data-test="progress">
              {describe(line, [], " ")}
            </span>
          ))}
        </Button>
      ))}
      <Button picture="shell/plus" label="person-add" onClick={openNewPerson} />
    </section>
  );
}

/** @type {(staying: Who, leaving: Who) => Promise<void>} */
async function join(staying, leaving) {
  const question = (
    <>
      <WhoIsMeant people={[staying, leaving]} />
      <p>{t("join-help")}</p>
    </>
  );
  if (!(await confirm(staying.portrait, "join", question, "join-not"))) return;
  await transact("join_people", { staying: staying.id, leaving: leaving.id });
  closeDialogs();
}

async function openNewPerson() {
  const first = await transact("person_form", { person: "", draft: {} }).catch(toastTrouble);
  if (first)
    openDialog("shell/person", "person", (close) => <NewPerson first={first} close={close} />);
}

/** @param {{ first: PersonForm, close: () => void }} props nobody is added until its button is tapped */
function NewPerson({ first, close }) {
  const [draft, setDraft] = useState({});
  const [isAdding, setAdding] = useState(false);
  const form = useStored(
    () => transact("person_form", { person: "", draft }).catch(() => null),
    [draft],
  );
  const add = () => {
    setAdding(true);
    transact("add_person", { draft }).catch(toastTrouble).finally(close);
  };
  return (
    <>
      <Looks
        form={form ?? first}
        change={(changes) => setDraft((old) => ({ ...old, ...changes }))}
      />
      <Button
        picture="shell/check"
        label="person-add"
        test="done"
        kind="primary"
        disabled={isAdding}
        onClick={add}
      />
    </>
  );
}

/** @param {string} id */
function openPerson(id) {
  openDialog("shell/person", "person", (close) => <Member id={id} close={close} />);
}

/** @param {{ id: string, close: () => void }} props */
function Member({ id, close }) {
  const form = useStored(() => transact("person_form", { person: id, draft: {} }));
  useEffect(() => {
    if (form === null) close();
  }, [form]);
  if (!form) return null;
  const { who, joined, others } = form;
  const remove = async () => confirmErasing(await transact("erasing_person", { person: id }));
  return (
    <>
      <Looks form={form} change={(changes) => transact("change_person", { person: id, changes })} />
      <Button picture="shell/check" label="done" kind="primary" onClick={close} />
      {joined.map((other) => (
        <Button
          key={other.id}
          picture={other.portrait}
          text={t("join-undo", { name: called(other) })}
          test="part"
          onClick={part(who, other)}
        >
          <Age who={other} />
        </Button>
      ))}
      {others.length > 0 && (
        <details>
          <summary>{t("join-other")}</summary>
          <Keys legend="">
            {others.map((other) => (
              <Button
                key={other.id}
                picture={other.portrait}
                text={t("join-with", { name: called(other) })}
                test="join"
                onClick={() => join(who, other)}
              >
                <Age who={other} />
              </Button>
            ))}
          </Keys>
        </details>
      )}
      <Button picture="shell/bin" label="person-remove" onClick={remove} />
    </>
  );
}

/** @param {{ form: PersonForm, change: (changes: Record<string, string>) => unknown }} props */
function Looks({ form, change }) {
  // What is being typed, which Python would tidy under the typist's fingers.
  const [typed, setTyped] = useState(/** @type {string | undefined} */ (undefined));
  /** @param {string} name */
  const rename = (name) => {
    setTyped(name);
    change({ name });
  };
  return (
    <>
      <label class="stack">
        {t("person-name")}
        <input
          type="text"
          name="name"
          maxLength={24}
          autocomplete="off"
          value={typed ?? form.name}
          onInput={(event) => rename(event.currentTarget.value)}
        />
      </label>
      <div class="looks stack">
        {form.groups.map((group) => (
          <KeyGroup key={group.field} group={group} press={(it) => change({ [group.field]: it })} />
        ))}
      </div>
    </>
  );
}
