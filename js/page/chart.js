// A small line chart. Each line ends in its player's pawn, so colour is not the only sign.
import { site } from "../site.js";
import { h, icon } from "./dom.js";

/** @import { Point } from "../types.js" */

const DASHES = ["", "7 5", "1 5", "10 5 1 5"];

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {string} description
 * @param {{ colour: string, points: Point[] }[]} lines with both coordinates from 0 to 1
 */
export function chart(description, lines) {
  const plot = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  const area = h("div", { class: "plot" }, plot);
  lines.forEach(({ colour, points }, index) => {
    const line = points.map(([x, y]) => `${(100 * x).toFixed(1)},${(100 - 100 * y).toFixed(1)}`);
    const look = { stroke: site.colours[colour], "stroke-dasharray": DASHES[index] };
    plot.append(svg("polyline", { points: line.join(" "), ...look }));
    const [x, y] = points[points.length - 1];
    const pawn = icon(`shell/pawn-${colour}`, "plot-pawn");
    Object.assign(pawn.style, { left: `${100 * x}%`, bottom: `${100 * y}%` });
    area.append(pawn);
  });
  return h("div", { class: "chart", role: "img", "aria-label": description }, area);
}
