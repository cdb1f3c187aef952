import type { JSX } from "react";

const MOST_POINTS = 240;
/** How many looks the style sheet has for a line. */
const LOOKS = 6;

interface Props {
  count: number;
  /** For each line, its height at a place, from 0 to 1. It is `null` in a gap. */
  lines: ((index: number) => number | null)[];
  picked: number;
}

export function Lines({ count, lines, picked }: Props): JSX.Element {
  const length = Math.min(count, MOST_POINTS);
  const places = Array.from({ length }, (_, step) =>
    Math.round((step * (count - 1)) / Math.max(1, length - 1)),
  );
  const pathOf = (heightOf: Props["lines"][number], places: number[]): string =>
    places
      .map((index, step) => {
        const height = heightOf(index);
        const begins = step === 0 || heightOf(places[step - 1] ?? 0) === null;
        return height === null
          ? ""
          : `${begins ? "M" : "L"}${((index + 0.5) / count) * 100} ${100 - height * 100}h0`;
      })
      .join("");
  return (
    <svg className="lines" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path className="cursor" d={`M${((picked + 0.5) / count) * 100} 0v100`} />
      {lines.map((heightOf, line) => (
        <g key={line} data-look={line % LOOKS}>
          <path className="line" d={pathOf(heightOf, places)} />
          <path className="dot" d={pathOf(heightOf, [picked])} />
        </g>
      ))}
    </svg>
  );
}

export interface LegendRow {
  label: string;
  figure: string;
  aside?: string;
}

/** What each line is, with its figure at the place that is picked. */
export function Legend({ rows }: { rows: LegendRow[] }): JSX.Element {
  return (
    <ul className="legend">
      {rows.map(({ label, figure, aside }, line) => (
        <li key={line} data-look={line % LOOKS}>
          <svg className="lines" viewBox="0 0 26 4" aria-hidden="true">
            <path className="line" d="M1 2h24" />
          </svg>
          <bdi>{label}</bdi> <strong>{figure}</strong> <span>{aside}</span>
        </li>
      ))}
    </ul>
  );
}
