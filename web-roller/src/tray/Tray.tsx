import { useEffect, useMemo, useRef, type JSX, type MouseEvent } from "react";
import { Icon } from "../page/Icon";
import type { Notify } from "../page/Toast";
import { counted } from "../page/words";
import { linkTo } from "../rolls/link";
import { oneLine, outcomeOf, titleOf, type Roll } from "../rolls/roll";
import { announce } from "../rolls/speech";
import type { Shown } from "../rolls/useRoller";
import { valueOf } from "../rolls/values";
import { Floor } from "./Floor";
import { DISPLAY_SET, handfulOf } from "./pieces";
import { QuickRolls } from "./QuickRolls";

const MOST_TOTALS = 8;

interface Props {
  shown: Shown | null;
  notify: Notify;
  onQuickRoll: (notation: string) => void;
}

export function Tray({ shown, notify, onQuickRoll }: Props): JSX.Element {
  const { pieces, hidden } = useMemo(
    () => (shown ? handfulOf(outcomeOf(shown.roll)) : DISPLAY_SET),
    [shown],
  );
  const tray = useRef<HTMLElement>(null);
  // On a phone, a saved roll or an example may be a long way below.
  useEffect(() => {
    if (shown?.isThrown) tray.current?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  return (
    <section ref={tray} className="tray" aria-label="Tray">
      <div className="readout">
        {shown ? (
          <>
            <Totals key={shown.serial} roll={shown.roll} />
            <ReplayLink roll={shown.roll} notify={notify} />
          </>
        ) : (
          <p className="welcome">
            Roll anything. <span>Pick a die, or write a roll below.</span>
          </p>
        )}
      </div>
      <Floor pieces={pieces} isThrown={shown?.isThrown ?? false} />
      {hidden > 0 && <p className="overflow">and {counted(hidden, "more die", "more dice")}</p>}
      <QuickRolls onRoll={onQuickRoll} />
      <p className="unseen" role="status" aria-label="Result">
        {shown?.isThrown && <span key={shown.serial}>{announce(shown.roll)}</span>}
      </p>
    </section>
  );
}

function Totals({ roll }: { roll: Roll }): JSX.Element {
  const { results } = outcomeOf(roll);
  const totals = results.slice(0, MOST_TOTALS).map(valueOf);
  const title = titleOf(roll);
  return (
    <div className="result">
      <p className="totals" data-long={totals.join("  ").length > 8}>
        {totals.map((total, index) => (
          <strong key={index}>{total}</strong>
        ))}
        {results.length > MOST_TOTALS && (
          <span>and {counted(results.length - MOST_TOTALS, "more result")}</span>
        )}
      </p>
      <p className="caption">
        {title && <bdi>{title}</bdi>}
        <code>{oneLine(roll.notation)}</code>
      </p>
    </div>
  );
}

function ReplayLink({ roll, notify }: { roll: Roll; notify: Notify }): JSX.Element {
  const link = linkTo(roll);
  const copy = async (event: MouseEvent): Promise<void> => {
    event.preventDefault();
    try {
      await navigator.clipboard.writeText(link);
      notify({ content: "Link copied. It replays this roll, die for die." });
    } catch {
      notify({
        content: (
          <>
            Copy this link: <code className="whole">{link}</code>
          </>
        ),
      });
    }
  };
  return (
    <div className="replay">
      <a href={link} onClick={(event) => void copy(event)}>
        <Icon name="link" />
        <span>Copy link</span>
      </a>
      <p>
        seed <code className="whole">{roll.seed}</code>
      </p>
    </div>
  );
}
