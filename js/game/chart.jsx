// The scores of a replay, turn by turn. Each line ends in its player's pawn and has its own dashes,
// so colour is not the only sign.
import { Icon, pawnOf } from "../page/controls.jsx";

/** @import { Laid, Point } from "../contract.js" */

const DASHES = [undefined, "7 5", "1 5", "10 5 1 5"];

/** @param {{ lines: Point[][], laid: Pick<Laid, "seats" | "sitters"> }} props both by seat */
export function Chart({ lines, laid: { seats, sitters } }) {
  return (
    <div class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {lines.map((points, seat) => (
          <polyline
            key={seat}
            points={points.map(([x, y]) => `${100 * x},${100 - 100 * y}`).join(" ")}
            stroke={sitters[seat].colour}
            stroke-dasharray={DASHES[seat]}
          />
        ))}
      </svg>
      {lines.map((points, seat) => {
        const [x, y] = points[points.length - 1];
        const place = { left: `${100 * x}%`, bottom: `${100 * y}%` };
        return <Icon key={seat} name={pawnOf(seats[seat])} kind="plot-pawn" style={place} />;
      })}
    </div>
  );
}
