import { useEffect, useMemo, useRef, type JSX } from "react";
import { CopyLink } from "../page/CopyLink";
import { reveal } from "../page/reveal";
import type { Notify } from "../page/Toast";
import { counted } from "../page/words";
import { FoldedNotes, Parts, Values } from "../rolls/Facts";
import { oneLine, outcomeOf, titleOf, type Roll } from "../rolls/roll";
import { announce } from "../rolls/speech";
import type { Shown } from "../rolls/useRoller";
import { valueOf } from "../rolls/values";
import { Floor } from "./Floor";
import { DISPLAY_SET, handfulOf, MOST_RESULTS } from "./pieces";
import { QuickRolls } from "./QuickRolls";
import { Steps } from "./Steps";

interface Props {
  shown: Shown | null;
  /** The link that replays it. */
  link: string;
  notify: Notify;
  onQuickRoll: (notation: string) => void;
}

export function Tray({ shown, link, notify, onQuickRoll }: Props): JSX.Element {
  const { heaps, rest } = useMemo(
    () => (shown ? handfulOf(outcomeOf(shown.roll)) : DISPLAY_SET),
    [shown],
  );
  const tray = useRef<HTMLElement>(null);
  // On a phone, a saved roll or an example may be a long way below.
  useEffect(() => {
    if (!shown?.isThrown) return;
    // If the tray is taller than the screen, the total comes first.
    reveal(tray.current);
    reveal(tray.current?.firstElementChild);
  }, [shown]);
  return (
    <section ref={tray} className="tray" aria-label="Tray">
      <div className="readout">
        {shown ? (
          <>
            <Totals key={shown.serial} roll={shown.roll} />
            <div className="replay">
              <CopyLink link={link} label="Copy link" notify={notify} />
              <p>
                seed <code className="whole">{shown.roll.seed}</code>
              </p>
            </div>
          </>
        ) : (
          <p className="welcome">
            Roll anything. <span>Pick a die, or write a roll below.</span>
          </p>
        )}
      </div>
      {shown && <Facts roll={shown.roll} />}
      <Floor heaps={heaps} isThrown={shown?.isThrown ?? false} />
      {rest && <p className="overflow">{rest}</p>}
      <QuickRolls onRoll={onQuickRoll} />
      <p className="unseen" role="status" aria-label="Result">
        {shown?.isThrown && <span key={shown.serial}>{announce(shown.roll)}</span>}
      </p>
    </section>
  );
}

function Totals({ roll }: { roll: Roll }): JSX.Element {
  const { results } = outcomeOf(roll);
  const totals = results.slice(0, MOST_RESULTS).map(valueOf);
  const title = titleOf(roll);
  return (
    <div className="result">
      <p className="totals" data-long={totals.join("  ").length > 8}>
        {totals.map((total, index) => (
          <strong key={index}>{total}</strong>
        ))}
        {results.length > MOST_RESULTS && (
          <span>and {counted(results.length - MOST_RESULTS, "more result")}</span>
        )}
      </p>
      <p className="caption">
        {title && <bdi>{title}</bdi>}
        <code>{oneLine(roll.notation)}</code>
      </p>
    </div>
  );
}

function Facts({ roll }: { roll: Roll }): JSX.Element {
  const outcome = outcomeOf(roll);
  return (
    <div className="facts">
      <Values variables={roll.variables} />
      {outcome.results.slice(0, MOST_RESULTS).map((result, index) => (
        <Parts key={index} result={result} />
      ))}
      <FoldedNotes notation={roll.notation} />
      <Steps outcome={outcome} />
    </div>
  );
}
