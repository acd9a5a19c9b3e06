import { h } from "preact";
import { pictureUrl } from "./pictures.js";
import { tell } from "./words.js";

/**
 * Gives the elements that Python has laid out.
 * @param {import("../contract.js").Markup | string} node
 * @returns {import("preact").ComponentChild}
 */
export function draw(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, children, picture, words] = node;
  const source = picture && { [tag === "img" ? "src" : "href"]: pictureUrl(picture) };
  return h(tag, { ...attributes, ...source }, words && tell(words), children.map(draw));
}
