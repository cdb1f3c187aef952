// Where values lie across a chart. Distances are true, so a gap between totals shows as a gap.

import { countBelow } from "./spread";

/** Narrower bars could not be told apart. */
const MOST_CELLS = 120;

/** A position is from 0 at the chart's left edge to 1 at its right. */
export class Axis {
  /** In ascending order. */
  readonly values: Float64Array;
  /** The width that one value takes. */
  readonly cell: number;
  /** Whether some values are closer together than that. */
  readonly isCrowded: boolean;
  readonly #first: number;
  readonly #span: number;

  constructor(values: Float64Array) {
    this.values = values;
    this.#first = values[0] ?? 0;
    this.#span = (values.at(-1) ?? 0) - this.#first;
    const closest = values.reduce(
      (least, value, index) => Math.min(least, value - (values[index - 1] ?? -Infinity)),
      Infinity,
    );
    const cells = this.#span / closest + 1;
    this.isCrowded = cells > MOST_CELLS;
    this.cell = 1 / Math.min(cells, MOST_CELLS);
  }

  positionOf(index: number): number {
    const along = ((this.values[index] ?? this.#first) - this.#first) / (this.#span || 1);
    return this.cell / 2 + along * (1 - this.cell);
  }

  /** The index of the first value at or past a position, or the count if there is none. */
  firstFrom(position: number): number {
    if (this.#span === 0) return Number(position > 0.5);
    const along = (position - this.cell / 2) / (1 - this.cell);
    return countBelow(this.values, this.#first + along * this.#span);
  }

  nearest(position: number): number {
    const right = Math.min(this.values.length - 1, this.firstFrom(position));
    const left = Math.max(0, right - 1);
    return position - this.positionOf(left) < this.positionOf(right) - position ? left : right;
  }

  /** The first and last index in each of so many equal slices. A slice with no value is left out. */
  slices(count: number): { first: number; last: number; middle: number }[] {
    return Array.from({ length: count }, (_, slice) => ({
      first: this.firstFrom(slice / count),
      last: this.firstFrom((slice + 1) / count) - 1,
      middle: (slice + 0.5) / count,
    })).filter(({ first, last }) => first <= last);
  }
}
