// Builds elements. Strings only ever become text nodes, so a name can never be markup.
import { pictureUrl } from "./pictures.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {"menu" | "loading" | "busy" | "ready" | "paused" | "waiting" | "replay" | "over" | "error"} State */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes] `on…` ones are listeners; false leaves one out
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * A picture that adds nothing to the words beside it.
 * @param {string} name
 * @param {string} [className]
 */
export function icon(name, className = "icon") {
  return h("img", { src: pictureUrl(name), alt: "", class: className, draggable: "false" });
}

/**
 * @param {string} picture
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {Record<string, unknown>} [attributes]
 */
export function button(picture, text, onclick, attributes) {
  const all = { type: "button", class: "button", onclick, ...attributes };
  return h("button", all, icon(picture), h("span", {}, text));
}

/** @type {typeof button} one whose words are only its name and tooltip */
export function iconButton(picture, text, onclick, attributes) {
  const all = { type: "button", class: "round", "aria-label": text, title: text, onclick };
  return h("button", { ...all, ...attributes }, icon(picture));
}

/**
 * A group of radio buttons that look like keys.
 * @param {Child[]} legend
 * @param {{ value: string, label: Child[] }[]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} onChange
 */
export function choice(legend, options, chosen, onChange) {
  const name = `choice-${Math.random()}`;
  const keys = options.map(({ value, label }) => {
    const input = { type: "radio", name, value, checked: value === chosen };
    return optionKey({ ...input, onchange: () => onChange(value) }, label);
  });
  return group(legend, keys);
}

/**
 * @param {Child[]} legend
 * @param {Child[]} keys
 */
export function group(legend, keys) {
  return h("fieldset", {}, h("legend", {}, ...legend), h("div", { class: "keys" }, ...keys));
}

/**
 * @param {Child[]} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function toggle(label, checked, onChange) {
  /** @param {Event} event */
  const onchange = (event) => onChange(/** @type {HTMLInputElement} */ (event.target).checked);
  return optionKey({ type: "checkbox", checked, onchange }, label);
}

/**
 * @param {Record<string, unknown>} input
 * @param {Child[]} label
 */
function optionKey(input, label) {
  return h("label", { class: "key" }, h("input", input), ...label);
}

/** @param {State} state */
export function setState(state) {
  if (document.body.dataset.state !== state) document.body.dataset.state = state;
}

/**
 * Replaces the screen. Focus goes to its `data-focus` element, or else its heading.
 * @param {HTMLElement} screen
 * @param {State} state
 */
export function showScreen(screen, state) {
  document.getElementById("screen")?.replaceChildren(screen);
  setState(state);
  const first = screen.querySelector("[data-focus]") ?? screen.querySelector("h1");
  if (first instanceof HTMLElement) {
    if (first.tabIndex < 0) first.tabIndex = -1;
    first.focus({ preventScroll: true });
  }
}
