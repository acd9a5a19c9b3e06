import { h } from "preact";
import { pictureUrl } from "./pictures.js";
import { tell } from "./words.js";

/** @type {(node: import("../contract.js").Markup | string) => import("preact").ComponentChild} as Python laid it out */
export function draw(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, children, picture, words] = node;
  const source = picture && { [tag === "img" ? "src" : "href"]: pictureUrl(picture) };
  return h(tag, { ...attributes, ...source }, words && tell(words), children.map(draw));
}
