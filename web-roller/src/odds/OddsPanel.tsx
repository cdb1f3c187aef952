import { useMemo, useRef, type JSX } from "react";
import { CopyLink } from "../page/CopyLink";
import { download } from "../page/download";
import { Icon } from "../page/Icon";
import { Problem } from "../page/Problem";
import type { Notify } from "../page/Toast";
import { FoldedNotes } from "../rolls/Facts";
import { differing, only, outcomeOf, type Roll } from "../rolls/roll";
import type { Roller } from "../rolls/useRoller";
import { csvOf } from "./csv";
import { Figures } from "./Figures";
import { rangeAround, RangeFields } from "./RangeFields";
import { Rivals } from "./Rivals";
import { MOST_RIVALS, totalOf, type Study } from "./study";
import { SweepChart } from "./SweepChart";
import { TotalsChart, type Mark } from "./TotalsChart";
import type { Bench } from "./useBench";
import { useChart } from "./useChart";
import { useSteadyPanel } from "./useSteadyPanel";
import { Words } from "./Words";
import type { Request } from "./worker";

const MOST_MARKS = 8;

interface Props {
  roller: Roller;
  bench: Bench;
  /** The link that brings back this chart. */
  link: string;
  notify: Notify;
}

/** The totals of `last` that came from the very roll that is charted. */
function marksOf(last: Roll | undefined, request: Request | undefined): Mark[] {
  const subject = request?.subjects[0];
  if (!last || !request || !subject) return [];
  const used = only(Object.keys(last.variables), request.variables);
  if (Object.keys(differing(used, last.variables)).length > 0) return [];
  const results = outcomeOf(last).results.filter(({ notation }) => notation === subject.notation);
  return results.slice(0, MOST_MARKS).flatMap(({ total, exact, names }) => {
    if (subject.of === null) return [{ total, exact }];
    const named = names.findLast(({ name }) => name === subject.of)?.exact;
    return named ? [{ total: totalOf(named) ?? 0, exact: named }] : [];
  });
}

export function OddsPanel({ roller, bench, link, notify }: Props): JSX.Element {
  const { study, request, variables } = bench;
  const { answer, isPending } = useChart(request);
  const last = roller.shown?.roll;
  const marks = useMemo(() => marksOf(last, answer?.request), [last, answer]);
  const change = (changes: Partial<Study>): void =>
    roller.setStudy({ ...roller.study, ...changes });
  const target = { target: study.target, onTarget: (target: string) => change({ target }) };
  const chart = request ? answer?.reply.value : null;
  const refusal = request && !isPending ? answer?.reply.refusal : null;
  const [alone] = chart?.kind === "comparison" && chart.rolls.length === 1 ? chart.rolls : [];
  const [sweepable] = variables;
  const isBusy = study.rivals.length > 0 || study.sweep !== null;

  const panel = useRef<HTMLElement>(null);
  const shape = [answer?.request.subjects.length, answer?.request.swept === null].join();
  const onTouch = useSteadyPanel(panel, roller, isBusy && shape, Boolean(chart));

  return (
    <section
      ref={panel}
      className="odds"
      aria-labelledby="odds-title"
      aria-busy={isPending}
      onClick={onTouch}
      onChange={onTouch}
    >
      <header>
        <h2 id="odds-title">Odds</h2>
        <Subject bench={bench} onChange={change} />
        {alone && <Figures spread={alone} />}
      </header>
      <Rivals
        rivals={study.rivals}
        parsed={bench.rivals}
        onChange={(rivals) => change({ rivals })}
      />
      {study.sweep && (
        <RangeFields
          range={study.sweep}
          names={variables}
          variables={roller.variables}
          onChange={(sweep) => change({ sweep })}
        />
      )}
      {!chart ? (
        <p className="empty">
          {refusal ? (
            <Problem refusal={refusal} />
          ) : isPending ? (
            "Working out the odds…"
          ) : (
            "Finish the roll to see its chance of reaching each total."
          )}
        </p>
      ) : chart.kind === "sweep" ? (
        <SweepChart
          chart={chart}
          {...target}
          isLowest={study.isLowest}
          onLowest={(isLowest) => change({ isLowest })}
        />
      ) : chart.rolls.every(({ words, isTest }) => words ?? isTest) ? (
        <Words chart={chart} marks={marks} />
      ) : (
        <TotalsChart chart={chart} marks={marks} {...target} />
      )}
      <div className="actions">
        {study.rivals.length < MOST_RIVALS && (
          <button
            className="quiet"
            onClick={() => change({ rivals: [...study.rivals, { name: null, notation: "" }] })}
          >
            Compare
          </button>
        )}
        {sweepable !== undefined && !study.sweep && (
          <button
            className="quiet"
            onClick={() => change({ sweep: rangeAround(sweepable, roller.variables) })}
          >
            Sweep
          </button>
        )}
        <button
          className="quiet"
          disabled={!chart || isPending}
          onClick={() => chart && download("odds.csv", csvOf(chart, study.target))}
        >
          <Icon name="export" /> CSV
        </button>
        {isBusy && <CopyLink link={link} label="Link to this chart" notify={notify} />}
      </div>
    </section>
  );
}

interface SubjectProps {
  bench: Bench;
  onChange: (changes: Partial<Study>) => void;
}

/** What is charted of the roll in the box: which result, and which of its names. */
function Subject({
  bench: { results, names, study, request },
  onChange,
}: SubjectProps): JSX.Element | null {
  const notation = request?.subjects[0]?.notation;
  if (notation === undefined) return null;
  return (
    <>
      {study.rivals.length > 0 && <b>A</b>}
      {names.length > 0 && (
        <select
          aria-label="Name to chart"
          value={study.of}
          onChange={(event) => onChange({ of: event.target.value })}
        >
          <option value="">result</option>
          {names.map((name) => (
            <option key={name} value={name}>
              @{name}
            </option>
          ))}
        </select>
      )}
      {results.length > 1 && (
        <select
          aria-label="Result to chart"
          value={notation}
          onChange={(event) => onChange({ result: event.target.value })}
        >
          {results.map((result) => (
            <option key={result}>{result}</option>
          ))}
        </select>
      )}
      <code className="subject">{results.length === 1 && notation}</code>
      <FoldedNotes notation={notation} />
    </>
  );
}
