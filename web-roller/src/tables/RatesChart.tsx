import type { Drop } from "dicecore";
import { useMemo, useState, type JSX, type ReactNode } from "react";
import { percent } from "../odds/percent";
import { ShowMore } from "../page/ShowMore";
import type { Chart } from "./worker";

const PAGE = 50;

interface Props {
  chart: Chart;
  /** Only the items that hold this text are shown. */
  sought: string;
  drops: readonly Drop[] | undefined;
}

function figure(mean: number): string {
  const notation = mean > 0 && mean < 1e-6 ? "scientific" : "standard";
  const digits = mean < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 1 };
  return mean.toLocaleString("en", { notation, ...digits }).replace("E", "×10^");
}

export function RatesChart({ chart, sought, drops }: Props): JSX.Element {
  const [limit, setLimit] = useState(PAGE);
  const wanted = sought.trim().toLowerCase();
  const items = useMemo(
    () => chart.items.filter(({ item }) => item.toLowerCase().includes(wanted)),
    [chart, wanted],
  );
  const dropped = useMemo(() => new Set(drops?.map(({ row }) => row.item)), [drops]);
  const tallest = Math.max(chart.items[0]?.chance ?? 0, chart.nothing, Number.MIN_VALUE);
  const lead = (label: ReactNode, chance: number, isMarked: boolean): JSX.Element => (
    <>
      <th scope="row">
        {label}
        {isMarked && <span className="unseen"> last roll</span>}
        <i data-marked={isMarked} style={{ width: `${(chance / tallest) * 100}%` }} />
      </th>
      <td>
        <strong>{percent(chance, chart.trials !== null)}</strong>
      </td>
    </>
  );
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">Item</th>
            <th scope="col">Chance</th>
            <th scope="col">Mean amount</th>
            <th scope="col">Rolls for 50%</th>
          </tr>
        </thead>
        <tbody>
          {items.slice(0, limit).map(({ item, chance, mean, rollsForEvenChance }) => (
            <tr key={item}>
              {lead(<bdi>{item}</bdi>, chance, dropped.has(item))}
              <td>{figure(mean)}</td>
              <td>{rollsForEvenChance?.toLocaleString("en")}</td>
            </tr>
          ))}
          {!wanted && chart.nothing > 0 && (
            <tr>
              {lead(<em>Nothing</em>, chart.nothing, drops?.length === 0)}
              <td colSpan={2} />
            </tr>
          )}
        </tbody>
      </table>
      {wanted && items.length === 0 && <p className="empty">No item has that in its name.</p>}
      <ShowMore count={items.length} limit={limit} onLimit={setLimit} />
    </>
  );
}
