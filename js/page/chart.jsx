// A small line chart. Each line ends in its player's pawn, so colour is not the only sign.
import { site } from "../site.js";
import { pawnOf } from "./controls.jsx";
import { pictureUrl } from "./pictures.js";

/** @import { Point, SeatFields } from "../contract.js" */

const DASHES = ["", "7 5", "1 5", "10 5 1 5"];

/** @param {{ description: string, lines: { seat: SeatFields, points: Point[] }[] }} props from 0 to 1 */
export function Chart({ description, lines }) {
  return (
    <div class="chart" role="img" aria-label={description}>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {lines.map(({ seat, points }, index) => (
            <polyline
              key={seat.colour}
              points={points.map(([x, y]) => `${100 * x},${100 - 100 * y}`).join(" ")}
              stroke={site.colours[seat.colour]}
              stroke-dasharray={DASHES[index]}
            />
          ))}
        </svg>
        {lines.map(({ seat, points }) => {
          const [left, bottom] = points[points.length - 1].map((share) => `${100 * share}%`);
          const src = pictureUrl(pawnOf(seat));
          return (
            <img key={seat.colour} class="plot-pawn" src={src} alt="" style={{ left, bottom }} />
          );
        })}
      </div>
    </div>
  );
}
