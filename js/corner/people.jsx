// The household's people: add one, change one, join two that are one, or remove one.
import { useEffect, useState } from "preact/hooks";
import { ask } from "../engine/client.js";
import { changeHome } from "../family/home.js";
import { minutesThisWeek } from "../family/play-time.js";
import { useStored } from "../family/use-stored.js";
import { Button, Keys } from "../page/controls.jsx";
import { closeDialogs, confirm, openDialog } from "../page/dialog.jsx";
import { draw } from "../page/markup.js";
import { nameInWords, t } from "../page/words.js";
import { readHome, readResults } from "../store/device.js";
import { confirmErasing, withoutRecords } from "./erasing.jsx";
import { KeyGroup } from "./key-group.jsx";

/** @import { Person } from "../contract.js" */

const readMembers = async () => ask("members", { home: await readHome() });

/** @param {Person} person */
const called = (person) => nameInWords(person.called);

/** @type {(one: Person, other: Person) => () => unknown} */
const keepApart = (one, other) => () =>
  changeHome((home) => ask("keep_apart", { one: one.id, other: other.id, home }));

export function People() {
  const { people = [], alike = [] } = useStored(readMembers) ?? {};
  const pairs = alike.map((pair) => pair.map((at) => people[at]));
  const add = async () =>
    openPerson((await changeHome((home) => ask("add_person", { home }))).person);
  return (
    <section>
      <h2>{t("corner-people")}</h2>
      {pairs.map(([one, other]) => (
        <div key={one.id + other.id} class="offer">
          <p>{t("join-question", { name: called(one) })}</p>
          <JoinButton staying={one} leaving={other} />
          <Button picture="shell/close" label="join-not" onClick={keepApart(one, other)} />
        </div>
      ))}
      {people.map((person) => (
        <Button
          key={person.id}
          picture={person.portrait}
          kind="member"
          test="member"
          onClick={() => openPerson(person.id)}
        >
          <bdi>{called(person)}</bdi>{" "}
          <span class="small">{t("played-this-week", { minutes: minutesThisWeek(person) })}</span>
        </Button>
      ))}
      <Button picture="shell/plus" label="person-add" onClick={add} />
    </section>
  );
}

/** @param {{ staying: Person, leaving: Person }} props */
function JoinButton({ staying, leaving }) {
  const join = async () => {
    const help = t("join-help", { staying: called(staying), leaving: called(leaving) });
    if (!(await confirm(leaving.portrait, "join", help, "join-not"))) return;
    const both = { staying: staying.id, leaving: leaving.id };
    await changeHome((home) => ask("join_people", { ...both, home }));
    closeDialogs();
  };
  const text = t("join-with", { name: called(leaving) });
  return <Button picture={leaving.portrait} text={text} test="join" onClick={join} />;
}

/** @param {Person} person */
async function openCounts(person) {
  const counts = await ask("counts", { person, results: await readResults() });
  openDialog(person.portrait, "shelf-counts", () => draw(counts));
}

/** @param {string} id */
function openPerson(id) {
  openDialog("shell/person", "person", (close) => <PersonForm id={id} close={close} />);
}

/** @param {{ id: string, close: () => void }} props */
function PersonForm({ id, close }) {
  const members = useStored(readMembers);
  const at = members?.people.findIndex((person) => person.id === id) ?? -1;
  // What is being typed, which Python would tidy under the typist's fingers.
  const [name, setName] = useState(/** @type {string | undefined} */ (undefined));
  useEffect(() => void (members && at < 0 && close()), [members]);
  if (!members || at < 0) return null;
  const person = members.people[at];
  /** @param {Record<string, string>} changes */
  const change = (changes) =>
    changeHome((home) => ask("change_person", { person: id, changes, home }));
  const remove = async () =>
    confirmErasing(await ask("erasing_person", { person: id, device: await withoutRecords() }));
  const others = members.people.filter((other) => other !== person);
  return (
    <>
      <label class="stack">
        {t("person-name")}
        <input
          type="text"
          name="name"
          maxLength={24}
          autocomplete="off"
          value={name ?? person.name}
          onInput={({ currentTarget: { value } }) => [setName(value), change({ name: value })]}
        />
      </label>
      <div class="looks stack">
        {members.forms[at].map((group) => (
          <KeyGroup key={group.field} group={group} press={(it) => change({ [group.field]: it })} />
        ))}
      </div>
      <Button picture="shell/check" label="done" kind="primary" onClick={close} />
      <Button picture="shell/shelf" label="shelf-counts" onClick={() => openCounts(person)} />
      {others.length > 0 && (
        <details>
          <summary>{t("join-other")}</summary>
          <Keys legend="">
            {others.map((other) => (
              <JoinButton key={other.id} staying={person} leaving={other} />
            ))}
          </Keys>
        </details>
      )}
      <Button picture="shell/bin" label="person-remove" onClick={remove} />
    </>
  );
}
