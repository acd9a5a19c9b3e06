// A sheet as vector graphics. Its items are those of a scene, in millimetres.
import { pictureUrl } from "../page/pictures.js";
import { tell } from "../page/words.js";
import { curveThrough, inFrame } from "../render/paint.js";

/** @import { Rect, Item, Part, Point, Sheet } from "../contract.js" */

/** @param {Point[][]} lines */
const straight = (lines) => lines.map((points) => `M${points.join("L")}`).join("");

/** @type {(angle: number | undefined, box: Rect) => string | undefined} */
const turned = (angle, [x, y, width, height]) =>
  angle ? `rotate(${angle} ${x + width / 2} ${y + height / 2})` : undefined;

/** @param {{ sheet: Sheet, size: Point }} props */
export function Drawing({ sheet: { title, items, window, cuts, folds, flaps }, size }) {
  const [x, y, width, height] = window;
  return (
    <svg viewBox={`0 0 ${size.join(" ")}`} class="drawing" role="img" aria-label={tell(title)}>
      <path class="flaps" d={straight(flaps)} />
      <svg x={x} y={y} width={width} height={height} viewBox={window.join(" ")} aria-hidden="true">
        {items.map(({ id, box, parts, angle }, index) => (
          <g key={index} data-part={id} transform={turned(angle, box)}>
            {parts.map((part) => drawPart(part, box))}
          </g>
        ))}
      </svg>
      <path class="cuts" d={straight(cuts)} />
      <path class="folds" d={straight(folds)} />
    </svg>
  );
}

/** @type {(part: Part, frame: Item["box"]) => import("preact").ComponentChild} */
function drawPart(part, frame) {
  const [left, top, across, down] = part.box ?? [0, 0, 1, 1];
  const [x, y] = inFrame(frame, [left, top]);
  const [width, height, unit] = [across * frame[2], down * frame[3], Math.min(frame[2], frame[3])];
  const [place, middle] = [{ x, y, width, height }, [x + width / 2, y + height / 2]];
  const { fill = "none", stroke, opacity } = part;
  const paint = { fill, stroke, opacity, "stroke-width": (part.width ?? 0) * unit };
  if (part.picture) {
    const transform = turned(part.angle, [x, y, width, height]);
    return <image href={pictureUrl(part.picture)} {...place} transform={transform} />;
  }
  if (part.shape === "rect") return <rect {...place} {...paint} rx={(part.radius ?? 0) * unit} />;
  if (part.shape === "ellipse") {
    return <ellipse cx={middle[0]} cy={middle[1]} rx={width / 2} ry={height / 2} {...paint} />;
  }
  if (part.shape) {
    let outline = "";
    /** @type {(command: string) => (...numbers: number[]) => void} */
    const writer =
      (command) =>
      (...numbers) => {
        outline += command + numbers.map((number) => number.toFixed(2));
      };
    const points = (part.points ?? []).map((point) => inFrame(frame, point));
    curveThrough(
      { moveTo: writer("M"), bezierCurveTo: writer("C") },
      points,
      part.shape === "blob",
    );
    return <path d={outline} {...paint} />;
  }
  return (
    <text x={middle[0]} y={middle[1] + 0.36 * height} font-size={height} fill={fill}>
      {part.text}
    </text>
  );
}
