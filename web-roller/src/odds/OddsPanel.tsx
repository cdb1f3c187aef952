import { Expression } from "dicecore";
import { useMemo, useState, type JSX } from "react";
import { Problem } from "../page/Problem";
import { counted, rounded } from "../page/words";
import { outcomeOf, usedBy, type Roll, type Variables } from "../rolls/roll";
import { Bars } from "./Bars";
import type { Chart, Subject } from "./chart";
import { useChart } from "./useChart";
import { Words } from "./Words";
import type { Request } from "./worker";

const MOST_MARKS = 8;

interface Props {
  expression: Expression | null;
  variables: Variables;
  last: Roll | null;
}

/** The different rolls that a line makes: `2xd20; d6` makes two. */
function notationsOf(expression: Expression | null): string[] {
  const all = Array.from({ length: expression?.resultCount ?? 0 }, (_, index) =>
    expression?.resultNotation(index),
  );
  return [...new Set(all)].filter((notation) => typeof notation === "string");
}

/** The totals of `last` that came from the very roll that is charted. */
function marksOf(last: Roll | null, { notation, variables }: Subject): Request["marks"] {
  if (!last || Object.entries(variables).some(([name, text]) => last.variables[name] !== text))
    return [];
  return outcomeOf(last)
    .results.filter((result) => result.notation === notation)
    .slice(0, MOST_MARKS)
    .map(({ total, exact }) => ({ value: total, exact }));
}

export function OddsPanel({ expression, variables, last }: Props): JSX.Element {
  const notations = useMemo(() => notationsOf(expression), [expression]);
  const [chosen, setChosen] = useState("");
  const notation = notations.includes(chosen) ? chosen : notations[0];
  const subject = expression && notation && { notation, variables: usedBy(expression, variables) };
  const { answer, isPending } = useChart(
    subject ? { subject, marks: marksOf(last, subject) } : null,
  );
  const chart = subject ? answer?.reply.value : null;
  const refusal = subject && !isPending ? answer?.reply.refusal : null;
  const marks = answer?.request.marks.map(({ exact }) => exact) ?? [];
  return (
    <section className="odds" aria-labelledby="odds-title" aria-busy={isPending}>
      <header>
        <h2 id="odds-title">Odds</h2>
        {notations.length === 1 && <code className="subject">{notation}</code>}
        {notations.length > 1 && (
          <select
            aria-label="Result to chart"
            value={notation}
            onChange={(event) => setChosen(event.target.value)}
          >
            {notations.map((notation) => (
              <option key={notation}>{notation}</option>
            ))}
          </select>
        )}
        {chart && <Figures chart={chart} />}
      </header>
      {chart?.words ? (
        <Words words={chart.words} isEstimate={chart.trials !== null} marks={marks} />
      ) : chart ? (
        <Bars key={JSON.stringify(answer?.request)} chart={chart} marks={marks} />
      ) : (
        <p className="empty">
          {refusal ? (
            <Problem refusal={refusal} />
          ) : isPending ? (
            "Working out the odds…"
          ) : (
            "Finish the roll to see its chance of reaching each total."
          )}
        </p>
      )}
    </section>
  );
}

/**
 * A roll has no lowest total if it falls without limit, and also if it only approaches one. That of
 * a rule may instead be unknown.
 */
function rangeOf([min, max]: [string | null, string | null]): string {
  if (min === null) return max === null ? "no known limits" : `${max} or less`;
  return max === null ? `${min} or more` : `${min} to ${max}`;
}

function Figures({ chart: { words, mean, stdDev, range, trials } }: { chart: Chart }): JSX.Element {
  const figures: [string, string][] = [];
  if (!words) figures.push(["Mean", rounded(mean, 2)], ["Deviation", rounded(stdDev, 2)]);
  if (!words && range) figures.push(["Range", rangeOf(range)]);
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
