// The household's faces, to choose who plays, and a way for somebody else to join in.

import { far } from "../game/far.js";
import { chosen, toggle } from "../household/chosen.js";
import { passGate } from "../household/gate.jsx";
import { portraitOf, shown } from "../household/shown.js";
import { Button, Icon } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { refresh } from "../page/screen.js";
import { nameOf, phrase, t } from "../page/words.js";
import { site } from "../site.js";
import { playSound } from "../sound/player.js";
import { speak } from "../sound/voice.js";

/** @import { ComponentChild } from "preact" */
/** @import { Face as Person } from "../contract.js" */

const CROWD = 7;

/** @param {{ badge?: (person: Person) => ComponentChild, canJoin?: boolean }} props */
export function Faces({ badge, canJoin }) {
  const everybody = shown.faces;
  const guests = chosen().filter((key) => key.includes(":"));
  return (
    <fieldset
      class={everybody.length > CROWD ? "faces crowd" : "faces"}
      aria-label={t("who-plays")}
    >
      {everybody.map((person) => (
        <Face
          key={person.id}
          id={person.id}
          picture={portraitOf(person)}
          name={nameOf(person.seat)}
          data-person={person.id}
          data-far={person.isFar ? "" : undefined}
        >
          {badge?.(person)}
          {far && <far.Presence person={person.id} />}
        </Face>
      ))}
      {guests.map((key) => {
        const [role, age] = key.split(":");
        return (
          <Face key={key} id={key} picture={`shell/age-${age}`} name={phrase(`guest-${role}`)} />
        );
      })}
      {canJoin && (
        <button type="button" class="face join" data-test="visitor" onClick={openJoining}>
          <Icon name="shell/plus" kind="portrait" />
          <bdi>{t("guest-visitor")}</bdi>
        </button>
      )}
    </fieldset>
  );
}

/** @param {{ id: string, picture: string, name: string, children?: ComponentChild }} props */
function Face({ id, picture, name, children, ...marks }) {
  const tap = () => {
    toggle(id);
    refresh();
    playSound("pop");
    speak(name, true);
  };
  const isChosen = chosen().includes(id);
  return (
    <button
      type="button"
      class="face"
      aria-pressed={isChosen}
      data-repeats
      onClick={tap}
      {...marks}
    >
      <Icon name={picture} kind="portrait" />
      <bdi>{name}</bdi>
      {children}
    </button>
  );
}

function openJoining() {
  /** @type {(role: "visitor" | "far", close: () => void) => ComponentChild} */
  const ages = (role, close) => {
    /** @param {string} age */
    const join = async (age) => {
      if (role === "far" && !(await passGate())) return;
      toggle(`${role}:${age}:${Date.now()}`);
      refresh();
      close();
    };
    return (
      <fieldset class="ages" name={role}>
        <legend>{phrase(`guest-${role}-help`)}</legend>
        {site.ages.map((age) => (
          <Button
            key={age}
            picture={`shell/age-${age}`}
            text={phrase(`age-${age}`)}
            test={`${role}-${age}`}
            onClick={() => join(age)}
          />
        ))}
      </fieldset>
    );
  };
  openDialog("shell/plus", "guest-question", (close) => [
    ages("visitor", close),
    ages("far", close),
  ]);
}

/** For a tap that needs somebody to have been chosen. */
export function askWhoPlays() {
  speak(t("who-plays"), true);
  const hop = { translate: ["0", "0 -0.7rem", "0"], backgroundColor: "#ffcb3d" };
  const faces = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".face"));
  for (const face of faces) face.animate(hop, { duration: 450, iterations: 2 });
  faces[0].focus();
}
