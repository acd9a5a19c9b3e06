// How often a person has played and won, and how well they remembered.
import { ask } from "../engine/client.js";
import { Chart } from "../page/chart.jsx";
import { Icon } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { Awaited } from "../page/errors.jsx";
import { dayInWords, phrase, t, tell } from "../page/words.js";
import { HUMAN } from "../site.js";
import { readResults } from "../store/device.js";

/** @import { Count, MemoryChart, Person, Point, SeatFields } from "../contract.js" */

const COLUMNS = ["game", "opponent", "played", "won", "last"];

/** @param {Person} person */
export function openCounts(person) {
  const work = readResults().then((results) => ask("counts", { person, results }));
  openDialog(
    person.portrait,
    () => t("shelf-counts"),
    () => (
      <Awaited work={work}>
        {({ rows, charts }) => (
          <section class="counts">
            <table>
              <thead>
                <tr>
                  {COLUMNS.map((column) => (
                    <th key={column} scope="col">
                      {phrase(`shelf-${column}`)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>{rows.map(countRow)}</tbody>
            </table>
            {charts.map((chart) => memoryChart(chart, { ...person, level: HUMAN }))}
          </section>
        )}
      </Awaited>
    ),
  );
}

/** @param {Count | MemoryChart} games */
const kindOf = ({ game, likeness }) => [phrase(`${game}-title`), likeness && tell(likeness)];

/** @param {Count} count */
function countRow(count) {
  const [[title, likeness], { opponent }] = [kindOf(count), count];
  return (
    <tr>
      <td>
        {title} <span class="small">{likeness}</span>
      </td>
      <td>
        <Icon
          name={opponent === HUMAN ? "shell/person" : `shell/level-${opponent}`}
          kind="icon mini"
        />
        {opponent === HUMAN ? t("shelf-people") : phrase(`level-${opponent}-name`)}
      </td>
      <td>{count.played}</td>
      <td>{count.won}</td>
      <td>{dayInWords(count.last)}</td>
    </tr>
  );
}

/** @type {(chart: MemoryChart, seat: SeatFields) => import("preact").ComponentChild} */
function memoryChart(chart, seat) {
  const { days, shares } = chart;
  const percents = shares.map((share) => Math.round(100 * share));
  const drawn = shares.length > 1 ? shares : [...shares, ...shares];
  const points = drawn.map((share, at) => /** @type {Point} */ ([at / (drawn.length - 1), share]));
  const list = percents.map((percent, at) => `${dayInWords(days[at])} ${percent}`).join(", ");
  return (
    <div>
      <p>
        {t("shelf-memory", { percent: percents[percents.length - 1] })}{" "}
        <span class="small span">{kindOf(chart).filter(Boolean).join(", ")}</span>
      </p>
      <Chart description={t("shelf-memory-chart", { list })} lines={[{ seat, points }]} />
      <p class="small span" aria-hidden="true">
        <span>{dayInWords(days[0])}</span> <span>{dayInWords(days[days.length - 1])}</span>
      </p>
    </div>
  );
}
