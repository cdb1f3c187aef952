import type { JSX } from "react";
import type { Axis } from "./axis";

const MOST_SLICES = 240;
/** How many looks the style sheet has for a line. */
const LOOKS = 6;

interface Props {
  axis: Axis;
  /** For each line, its height at a place, from 0 to 1. It is `null` in a gap. */
  lines: ((index: number) => number | null)[];
  /** Whether a line has its height all the way from the place before, as a chance of "at least" has. */
  isStepped?: boolean;
  picked: number;
}

export function Lines({ axis, lines, isStepped = false, picked }: Props): JSX.Element {
  const places = [...new Set(axis.slices(MOST_SLICES).flatMap(({ first, last }) => [first, last]))];
  const pathOf = (heightOf: Props["lines"][number], places: number[]): string =>
    places
      .map((index, step) => {
        const height = heightOf(index);
        if (height === null) return "";
        const [x, y] = [axis.positionOf(index) * 100, 100 - height * 100];
        if (step === 0 || heightOf(places[step - 1] ?? 0) === null) return `M${x} ${y}h0`;
        return isStepped ? `V${y}H${x}` : `L${x} ${y}`;
      })
      .join("");
  return (
    <svg className="lines" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path className="cursor" d={`M${axis.positionOf(picked) * 100} 0v100`} />
      {lines.map((heightOf, line) => (
        <g key={line} data-look={line % LOOKS}>
          <path className="line" d={pathOf(heightOf, places)} />
          <path className="dot" d={pathOf(heightOf, [picked])} />
        </g>
      ))}
    </svg>
  );
}

interface LegendRow {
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
