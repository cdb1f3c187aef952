import type { Outcome, RollResult } from "dicecore";
import { memo, useState, type JSX } from "react";
import { clustersOf, playedIn } from "../dice/parts";
import { Problem } from "../page/Problem";
import { counted } from "../page/words";
import { FoldedNotes, Parts, Values } from "../rolls/Facts";
import { attempt } from "../rolls/refusal";
import { isSlowToReplay, oneLine, outcomeOf, titleOf, type Roll } from "../rolls/roll";
import { valueOf } from "../rolls/values";
import { Chips } from "./DieChip";

/** How many totals and dice an entry shows at first, and how many more at each request. */
const [AT_FIRST, EACH_TIME] = [32, 500];

interface Props {
  roll: Roll;
  /** Whether it is the roll on the table. */
  isCurrent: boolean;
  onRecall: () => void;
}

export function Entry({ roll, isCurrent, onRecall }: Props): JSX.Element {
  const [isAskedFor, setIsAskedFor] = useState(false);
  // History stores no dice, and replaying a page of such rolls would freeze every visit.
  if (!isAskedFor && isSlowToReplay(roll)) {
    return (
      <li className="entry" aria-current={isCurrent} onClick={() => setIsAskedFor(true)}>
        <button className="recall">
          <Heading roll={roll} /> <span className="more">Show this large roll</span>
        </button>
      </li>
    );
  }
  const { value: outcome, refusal } = attempt(() => outcomeOf(roll));
  if (refusal) {
    return (
      <li className="entry">
        <code>{roll.notation}</code> <Problem refusal={refusal} />
      </li>
    );
  }
  return (
    // The button is for keyboards and screen readers, and its click bubbles here like any other.
    <li className="entry" aria-current={isCurrent} onClick={onRecall}>
      <button className="recall">
        <span className="unseen">Recall </span>
        <Heading roll={roll} />
      </button>
      <Results outcome={outcome} />
      <div className="facts">
        <Values variables={roll.variables} />
        <FoldedNotes notation={roll.notation} />
      </div>
    </li>
  );
}

function Heading({ roll }: { roll: Roll }): JSX.Element {
  const title = titleOf(roll);
  return (
    <>
      {title && <bdi>{title}</bdi>} <code>{oneLine(roll.notation)}</code>
    </>
  );
}

const sizeOf = (result: RollResult): number =>
  result.terms.reduce((size, term) => size + term.dice.length, 1);

const Results = memo(function Results({ outcome }: { outcome: Outcome }): JSX.Element {
  const [limit, setLimit] = useState(AT_FIRST);
  const rows: JSX.Element[] = [];
  let room = limit;
  for (const result of outcome.results) {
    if (room > 0) rows.push(<Result key={rows.length} result={result} room={room - 1} />);
    room -= sizeOf(result);
  }
  const hiddenResults = outcome.results.length - rows.length;
  return (
    <>
      {rows}
      {room < 0 && (
        <button
          className="more"
          onClick={(event) => {
            event.stopPropagation();
            setLimit(limit + EACH_TIME);
          }}
        >
          {hiddenResults > 0
            ? counted(hiddenResults, "more result")
            : counted(-room, "more die", "more dice")}
        </button>
      )}
    </>
  );
});

/** `room` is how many dice it may show. */
function Result({ result, room }: { result: RollResult; room: number }): JSX.Element {
  return (
    <div className="entry-result">
      <strong data-word={result.word !== null}>
        <span className="unseen">{result.word === null ? "Total" : "Result"} </span>
        {valueOf(result)}
      </strong>
      <div className="chips">
        {clustersOf(playedIn(result).slice(0, room)).map((cluster, index) => (
          <Chips key={index} cluster={cluster} />
        ))}
        <Parts result={result} />
      </div>
    </div>
  );
}
