import { useMemo, useState, type JSX } from "react";
import { rounded } from "../page/words";
import { Axis } from "./axis";
import { Bars } from "./Bars";
import { unionOf, type Comparison } from "./comparison";
import { Legend, Lines } from "./Lines";
import { percent } from "./percent";
import { Plot } from "./Plot";
import { chanceOfAtLeast, countBelow } from "./spread";
import { totalOf } from "./study";
import { TargetField } from "./TargetField";

/** A total of the last roll. */
export interface Mark {
  total: number;
  exact: string;
}

interface Props {
  chart: Comparison;
  marks: Mark[];
  target: string;
  onTarget: (target: string) => void;
}

/** The chance of at least each total: bars for one roll, and lines for several. */
export function TotalsChart({ chart, marks, target, onTarget }: Props): JSX.Element {
  const [pointed, setPointed] = useState<number | null>(null);
  const [isTyping, setIsTyping] = useState(false);
  const { rolls } = chart;
  const axis = useMemo(() => {
    const isDrawn = ({ total }: Mark): boolean =>
      chart.axis[countBelow(chart.axis, total)] === total;
    return new Axis(
      marks.every(isDrawn) ? chart.axis : unionOf([chart.axis, marks.map(({ total }) => total)]),
    );
  }, [chart, marks]);
  const totals = axis.values;
  const placeOf = (total: number): number => Math.min(totals.length - 1, countBelow(totals, total));
  const spelling = (total = 0): string =>
    rolls.find(({ fractions }) => fractions.has(total))?.fractions.get(total) ??
    marks.find((mark) => mark.total === total)?.exact ??
    String(total);
  const labelOf = (index: number): string => spelling(totals[index]);

  const [first] = rolls;
  const usual =
    marks[0]?.total ?? first?.totals[first.atLeast.findLastIndex((chance) => chance >= 0.5)] ?? 0;
  // The field shows the total that is pointed at, which must not mix with what is typed into it.
  const hovered = pointed === null || isTyping ? undefined : totals[pointed];
  const total = hovered ?? totalOf(target) ?? usual;
  const chances = rolls.map((roll) => percent(chanceOfAtLeast(roll, total), roll.trials !== null));
  const lines = rolls.map((roll) => (index: number) => chanceOfAtLeast(roll, totals[index] ?? 0));
  const [bars] = lines.length === 1 ? lines : [];
  return (
    <>
      <p className="chance">
        {bars ? <strong>{chances[0]}</strong> : "The chance"} to roll at least{" "}
        <TargetField
          value={hovered === undefined ? target : spelling(hovered)}
          placeholder={spelling(usual)}
          onChange={onTarget}
          onTyping={setIsTyping}
        />
        {bars && marks.some((mark) => mark.total === total) && (
          <span className="last-roll"> last roll</span>
        )}
      </p>
      {!bars && (
        <Legend
          rows={rolls.map(({ letter, mean, trials }, index) => ({
            figure: chances[index] ?? "",
            label: letter,
            aside: `mean ${trials === null ? "" : "about "}${rounded(mean, 2)}`,
          }))}
        />
      )}
      <Plot
        axis={axis}
        index={placeOf(total)}
        labelOf={labelOf}
        name="Total"
        spoken={`${chances.join(", ")} to roll at least ${spelling(total)}`}
        onPoint={setPointed}
        onPick={(index) => onTarget(labelOf(index))}
      >
        {bars ? (
          <Bars
            axis={axis}
            labelOf={labelOf}
            heightOf={bars}
            picked={placeOf(total)}
            marked={marks.map((mark) => placeOf(mark.total))}
          />
        ) : (
          <Lines axis={axis} lines={lines} isStepped picked={placeOf(total)} />
        )}
      </Plot>
    </>
  );
}
