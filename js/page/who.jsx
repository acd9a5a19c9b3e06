// Shows a grown-up who is meant: by face, name and age.
import { Icon } from "./controls.jsx";
import { nameInWords, phrase } from "./words.js";

/** @import { Who } from "../contract.js" */

/** @param {{ people: Who[] }} props */
export function WhoIsMeant({ people }) {
  if (!people.length) return null;
  return (
    <span class="meant">
      {people.map((who) => (
        <span key={who.id} data-test="who">
          <Icon name={who.portrait} />
          <bdi>{nameInWords(who.called)}</bdi> <Age who={who} />
        </span>
      ))}
    </span>
  );
}

/** @param {{ who: Who }} props */
export const Age = ({ who }) => who.age && <span class="small">{phrase(`age-${who.age}`)}</span>;
