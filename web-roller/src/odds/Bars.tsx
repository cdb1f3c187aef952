import type { JSX } from "react";

const MOST_BARS = 120;

interface Props {
  count: number;
  labelOf: (index: number) => string;
  /** From 0 to 1. */
  heightOf: (index: number) => number;
  picked: number;
  /** The places of the last roll's totals. */
  marked: number[];
}

/** A bar for each place. Where there are too many, a bar stands for several neighbours. */
export function Bars({ count, labelOf, heightOf, picked, marked }: Props): JSX.Element {
  const length = Math.min(count, MOST_BARS);
  const barOf = (index: number): number => Math.floor((index * length) / count);
  return (
    <div className="bars" data-dense={length > 30} aria-hidden="true">
      {Array.from({ length }, (_, bar) => {
        const mark = marked.find((index) => barOf(index) === bar);
        const isPicked = barOf(picked) === bar;
        const index = mark ?? (isPicked ? picked : Math.ceil((bar * count) / length));
        return (
          <div
            key={bar}
            className="bar"
            data-total={labelOf(index)}
            data-marked={mark !== undefined}
            data-picked={isPicked}
          >
            <i style={{ height: `${heightOf(index) * 100}%` }} />
          </div>
        );
      })}
    </div>
  );
}
