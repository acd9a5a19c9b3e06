// The pictures, buttons and keys that every screen is made of.
import { useLayoutEffect, useState } from "preact/hooks";
import { animalOf } from "../site.js";
import { go } from "./address.js";
import { loadPacksOf, pictureUrl } from "./pictures.js";
import { t } from "./words.js";

/** @import { ComponentChildren } from "preact" */
/** @import { MessageId, SeatFields } from "../contract.js" */
/**
 * @typedef {import("preact").ButtonHTMLAttributes<HTMLButtonElement> & Face} ButtonProps
 * @typedef {{ picture: string, label?: MessageId, text?: string, test?: string, kind?: string }} Face
 *   it says the message `label`, by which tests find it too, or else `text`
 */

/**
 * A picture that adds nothing to the words beside it.
 * @param {{ name: string, kind?: string, style?: Record<string, string> }} props
 */
export function Icon({ name, kind = "icon", style }) {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    for (const pack of loadPacksOf(name)) pack.then(() => redraw({})).catch(() => {});
  }, [name]);
  return <img src={pictureUrl(name)} alt="" class={kind} style={style} draggable={false} />;
}

/** @param {SeatFields} seat small, and so without its hat */
export const pawnOf = (seat) => `faces/on-${seat.colour}+faces/${animalOf(seat)}`;

/** @param {ButtonProps} props */
export function Button({ picture, label, text, test = label, kind = "", children, ...rest }) {
  return (
    <button type="button" class={`button ${kind}`} data-test={test} {...rest}>
      <Icon name={picture} />
      <span>
        {label ? t(label) : text} {children}
      </span>
    </button>
  );
}

/** @param {ButtonProps} props its words are only its name and tooltip */
export function IconButton({ picture, label, text, test = label, ...rest }) {
  const name = label ? t(label) : text;
  return (
    <button type="button" class="round" aria-label={name} title={name} data-test={test} {...rest}>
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

/** @param {{ title: string, back?: string, children?: ComponentChildren }} props `back` is an address */
export function Head({ title, back = "", children }) {
  const label = back ? "box-back" : "to-menu";
  return (
    <div class="head">
      <IconButton
        picture={back ? "shell/back" : "shell/home"}
        label={label}
        onClick={() => go(back)}
      />
      <h1>{title}</h1>
      {children}
    </div>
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
