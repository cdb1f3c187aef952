import type { JSX } from "react";
import { counted, rounded } from "../page/words";
import type { Spread } from "./spread";

/** A roll has no lowest total if it falls without limit, and also if it only approaches one. */
function rangeOf([min, max]: [string | null, string | null], isKnown: boolean): string {
  if (!isKnown) return (min ?? max) ? `${min ?? "unknown"} to ${max ?? "unknown"}` : "unknown";
  if (min === null) return max === null ? "no lowest or highest" : `${max} or less`;
  return max === null ? `${min} or more` : `${min} to ${max}`;
}

export function Figures({ spread }: { spread: Spread }): JSX.Element {
  const { words, isTest, mean, stdDev, range, knowsBounds, trials } = spread;
  const figures: [string, string][] = [];
  if (!words && !isTest) {
    figures.push(["Mean", rounded(mean, 2)], ["Deviation", rounded(stdDev, 2)]);
    if (range) figures.push(["Range", rangeOf(range, knowsBounds)]);
  }
  if (trials !== null) figures.push(["Estimated from", counted(trials, "roll")]);
  return (
    <dl>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt> <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
