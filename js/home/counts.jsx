// The shelf's figures, one tap behind the burrows, and the finished games to watch again.
import { Chart } from "../page/chart.jsx";
import { Icon, pawnOf } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { dayInWords, nameInWords, phrase, t, tell } from "../page/words.js";
import { HUMAN } from "../site.js";
import { SaveRow } from "./saved-list.jsx";

/** @import { Burrow, Count, MemoryChart, Point, Save, SeatFields } from "../contract.js" */

/** @type {(burrows: Burrow[], finished: Save[]) => void} */
export function openCounts(burrows, finished) {
  openDialog(
    "shell/shelf",
    () => t("shelf-counts"),
    () => (
      <>
        {!burrows.length && <p>{t("shelf-empty")}</p>}
        {burrows.map(person)}
        {finished.length > 0 && (
          <section class="person">
            <h3>{t("shelf-finished")}</h3>
            <ul class="saves">
              {finished.map((save) => (
                <SaveRow key={save.id} save={save} />
              ))}
            </ul>
          </section>
        )}
      </>
    ),
  );
}

/** @param {Burrow} burrow */
function person({ owner, name, counts, charts }) {
  const headings = [
    t("shelf-game"),
    t("shelf-opponent"),
    t("shelf-played"),
    t("shelf-won"),
    t("shelf-last"),
  ];
  return (
    <section class="person">
      <h3>
        <Icon name={pawnOf(owner)} />
        <bdi>{nameInWords(name)}</bdi>
      </h3>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{counts.map(countRow)}</tbody>
      </table>
      {charts.map((chart) => memoryChart(chart, owner))}
    </section>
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
