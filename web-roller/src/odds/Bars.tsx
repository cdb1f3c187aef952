import type { JSX } from "react";
import type { Axis } from "./axis";

interface Props {
  axis: Axis;
  labelOf: (index: number) => string;
  /** From 0 to 1. */
  heightOf: (index: number) => number;
  picked: number;
  /** The places of the last roll's totals. */
  marked: number[];
}

/** A bar for each place. Where they are crowded, a bar stands for several neighbours. */
export function Bars({ axis, labelOf, heightOf, picked, marked }: Props): JSX.Element {
  const bars = axis.isCrowded
    ? axis.slices(Math.round(1 / axis.cell))
    : Array.from(axis.values, (_, at) => ({ first: at, last: at, middle: axis.positionOf(at) }));
  return (
    <div className="bars" data-dense={axis.cell < 1 / 30} aria-hidden="true">
      {bars.map(({ first, last, middle }) => {
        const holds = (index: number): boolean => first <= index && index <= last;
        const mark = marked.find(holds);
        const index = mark ?? (holds(picked) ? picked : first);
        return (
          <div
            key={first}
            className="bar"
            style={{ left: `${(middle - axis.cell / 2) * 100}%`, width: `${axis.cell * 100}%` }}
            data-total={labelOf(index)}
            data-marked={mark !== undefined}
            data-picked={holds(picked)}
          >
            <i style={{ height: `${heightOf(index) * 100}%` }} />
          </div>
        );
      })}
    </div>
  );
}
