// A group of keys, as Python describes it.
import { Icon, Key, Keys } from "../page/controls.jsx";
import { describe, tell } from "../page/words.js";

/** @param {{ group: import("../contract.js").KeyGroup, press: (value: string, on: boolean) => unknown }} props */
export function KeyGroup({ group: { field, rule, legend, keys, several, picture, help }, press }) {
  const name = field === "quick" ? `quick-${rule}` : (rule ?? field);
  const heading = [picture && <Icon key="icon" name={picture} />, tell(legend)];
  return (
    <Keys legend={heading} help={help && tell(help)} test={name}>
      {keys.map(({ value, words, on, picture }) => (
        <Key
          key={value}
          group={several ? undefined : name}
          value={value}
          on={on}
          onChange={(on) => press(value, on)}
        >
          {picture && <Icon name={picture} />}
          <span>{describe(words)}</span>
        </Key>
      ))}
    </Keys>
  );
}
