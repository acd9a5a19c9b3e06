// The pictures, buttons and keys that every screen is made of.
import { useLayoutEffect, useState } from "preact/hooks";
import { animalOf } from "../site.js";
import { loadPacksOf, pictureUrl } from "./pictures.js";

/** @import { ComponentChildren } from "preact" */
/** @import { SeatFields } from "../contract.js" */
/**
 * @typedef {import("preact").ButtonHTMLAttributes<HTMLButtonElement> & Face} ButtonProps
 * @typedef {{ picture: string, text: string, test?: string, kind?: string }} Face
 */

/** @param {{ name: string, kind?: string }} props a picture that adds nothing to the words by it */
export function Icon({ name, kind = "icon" }) {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    for (const pack of loadPacksOf(name)) pack.then(() => redraw({})).catch(() => {});
  }, [name]);
  return <img src={pictureUrl(name)} alt="" class={kind} draggable={false} />;
}

/** @param {SeatFields} seat small, and so without its hat */
export const pawnOf = (seat) => `faces/on-${seat.colour}+faces/${animalOf(seat)}`;

/** @param {ButtonProps} props */
export function Button({ picture, text, test, kind = "", children, ...rest }) {
  return (
    <button type="button" class={`button ${kind}`} data-test={test} {...rest}>
      <Icon name={picture} />
      <span>
        {text} {children}
      </span>
    </button>
  );
}

/** @param {ButtonProps} props its words are only its name and tooltip */
export function IconButton({ picture, text, test, kind = "", ...rest }) {
  const named = { "aria-label": text, title: text, "data-test": test };
  return (
    <button type="button" class={`round ${kind}`} {...named} {...rest}>
      <Icon name={picture} />
    </button>
  );
}

/**
 * A checkbox or, given a group, a radio button, that looks like a key.
 * @param {object} props
 * @param {boolean} props.on
 * @param {(on: boolean) => unknown} props.onChange
 * @param {ComponentChildren} props.children
 * @param {string} [props.group]
 * @param {string} [props.value]
 */
export function Key({ on, onChange, children, group, value }) {
  return (
    <label class={on ? "key chosen" : "key"}>
      <input
        type={/** @type {"radio"} */ (group ? "radio" : "checkbox")}
        name={group}
        value={value}
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

/** @param {{ legend: ComponentChildren, help?: string, test?: string, children: ComponentChildren }} props */
export function Keys({ legend, help, test, children }) {
  return (
    <fieldset data-test={test}>
      <legend>{legend}</legend>
      <div class="keys">{children}</div>
      {help && <p class="small">{help}</p>}
    </fieldset>
  );
}

/**
 * One of several values.
 * @param {object} props
 * @param {string} props.name
 * @param {ComponentChildren} props.legend
 * @param {string[]} props.values
 * @param {string} props.chosen
 * @param {(value: string) => ComponentChildren} props.label
 * @param {(value: string) => unknown} props.onChange
 * @param {string} [props.help]
 */
export function Choice({ name, legend, values, chosen, label, onChange, help }) {
  return (
    <Keys legend={legend} help={help} test={name}>
      {values.map((it) => (
        <Key key={it} group={name} value={it} on={it === chosen} onChange={() => onChange(it)}>
          {label(it)}
        </Key>
      ))}
    </Keys>
  );
}

/** @param {{ picture: string, title: string, children?: ComponentChildren }} props */
export function Notice({ picture, title, children }) {
  return (
    <section class="notice card">
      <Icon name={picture} kind="hero" />
      <h1>{title}</h1>
      {children}
    </section>
  );
}
