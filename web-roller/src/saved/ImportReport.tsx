import { useEffect, useRef, useState, type JSX } from "react";
import { Icon } from "../page/Icon";
import { Problem } from "../page/Problem";
import { reveal } from "../page/reveal";
import { ShowMore } from "../page/ShowMore";
import { counted } from "../page/words";
import { keepBoth, replaceNamesakes, undoLoading, type Load, type Report } from "./loading";

const PAGE = 20;
const LONGEST_LINE = 200;
const MOST_NAMES = 5;

interface Props {
  /** The one that last changed the saved rolls is last, and only that one can be undone. */
  loads: readonly Load[];
  onChange: (loads: readonly Load[]) => void;
}

/** What came of loading some files. */
export function ImportReport({ loads, onChange }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    reveal(box.current);
  }, [loads]);
  const undoable = loads.findLast((load) => load.some(({ loaded }) => loaded.length > 0));
  const without = (load: Load): Load[] => loads.filter((other) => other !== load);
  const undo = (load: Load): void => {
    undoLoading(load);
    onChange(without(load));
  };
  return (
    <div ref={box} className="report">
      <button className="square" aria-label="Dismiss the report" onClick={() => onChange([])}>
        <Icon name="close" />
      </button>
      {loads.map((load, place) => (
        <div key={place}>
          {load.map((report, index) => (
            <FileReport
              key={index}
              report={report}
              onChange={(next) => onChange([...without(load), load.with(index, next)])}
            />
          ))}
          {load === undoable && (
            <button className="quiet undo" onClick={() => undo(load)}>
              Undo loading
            </button>
          )}
        </div>
      ))}
    </div>
  );
}

interface FileProps {
  report: Report;
  onChange: (report: Report) => void;
}

function Clashes({ report, onChange }: FileProps): JSX.Element {
  const { clashing } = report;
  const names = [...new Set(clashing.map(({ name }) => name))];
  return (
    <div className="clash">
      <p>
        {counted(clashing.length, "roll has a name that is", "rolls have names that are")} taken:{" "}
        <bdi>{names.slice(0, MOST_NAMES).join(", ")}</bdi>
        {names.length > MOST_NAMES ? " and others." : "."}
      </p>
      <button className="quiet" onClick={() => onChange(replaceNamesakes(report))}>
        Replace
      </button>
      <button className="quiet" onClick={() => onChange(keepBoth(report))}>
        Keep both
      </button>
    </div>
  );
}

function FileReport({ report, onChange }: FileProps): JSX.Element {
  const { file, loaded, known, clashing, badLines, refusal } = report;
  const [limit, setLimit] = useState(PAGE);
  const kept = badLines.filter(({ notation }) => notation !== null).length;
  const standing = new Set(loaded.map(({ item }) => item.id)).size;
  const overwritten = loaded.length - standing;
  const summary = [
    `Loaded ${counted(standing, "roll")}.`,
    overwritten > 0 &&
      `${counted(overwritten, "other was", "others were")} replaced by a later line.`,
    known > 0 && `${counted(known, "was", "were")} saved already.`,
    badLines.length > 0 && `${counted(badLines.length, "line")} could not be read.`,
    kept > 0 && `${counted(kept, "is", "are")} kept as written, for you to correct.`,
  ];
  return (
    <div>
      <p>
        <bdi className="file">{file}</bdi>{" "}
        {refusal ? <Problem refusal={refusal} /> : summary.filter(Boolean).join(" ")}
      </p>
      {clashing.length > 0 && <Clashes report={report} onChange={onChange} />}
      <ul>
        {badLines.slice(0, limit).map(({ line, column, text, error }) => (
          <li key={line}>
            <span>
              Line {line}, column {column}
            </span>{" "}
            <code>{text.slice(0, LONGEST_LINE)}</code> <Problem refusal={error} />
          </li>
        ))}
      </ul>
      <ShowMore count={badLines.length} limit={limit} onLimit={setLimit} />
    </div>
  );
}
