import type { Expression } from "dicecore";
import { useMemo, type JSX } from "react";
import { Notes } from "../notation/Notes";
import { UnderlinedField } from "../notation/UnderlinedField";
import { Icon } from "../page/Icon";
import { Problem } from "../page/Problem";
import type { Attempt } from "../rolls/refusal";
import { oneLine } from "../rolls/roll";
import { copyOf, type Copy } from "../saved/copies";
import { saved } from "../storage/records";
import { useShelf } from "../storage/shelf";
import { letterOf } from "./study";

const MOST_OFFERED = 200;

interface RivalProps {
  letter: string;
  rival: Copy;
  parsed: Attempt<Expression> | null;
  /** With `null` it is removed. */
  onChange: (rival: Copy | null) => void;
}

function Rival({ letter, rival, parsed, onChange }: RivalProps): JSX.Element {
  const offered = useShelf(saved).items.slice(0, MOST_OFFERED);
  const notes = useMemo(() => parsed?.value?.notes() ?? [], [parsed]);
  const write = (notation: string): void => onChange({ name: null, notation });
  const id = `rival-${letter}`;
  return (
    <div className="rival">
      <div className="control-row">
        <b>{letter}</b>
        <UnderlinedField
          autoFocus={!rival.notation}
          value={rival.notation}
          refusal={parsed?.refusal ?? null}
          notes={notes}
          placeholder="another roll"
          aria-label={`Roll ${letter}`}
          aria-describedby={`${id}-note ${id}-notes`}
          onChange={(event) => write(event.target.value)}
        />
        {rival.name !== null && <bdi>{rival.name}</bdi>}
        {!rival.notation && offered.length > 0 && (
          <select
            aria-label={`Saved roll for ${letter}`}
            value=""
            onChange={(event) =>
              onChange(copyOf(offered[event.target.selectedIndex - 1]?.value ?? rival))
            }
          >
            <option value="">Saved…</option>
            {offered.map(({ id, value }) => (
              <option key={id}>{value.name ?? oneLine(value.notation)}</option>
            ))}
          </select>
        )}
        <button
          className="square"
          aria-label={`Remove roll ${letter}`}
          onClick={() => onChange(null)}
        >
          <Icon name="close" />
        </button>
      </div>
      <p id={`${id}-note`} className="note" aria-live="polite">
        {parsed?.refusal && <Problem refusal={parsed.refusal} />}
      </p>
      <Notes id={`${id}-notes`} text={rival.notation} notes={notes} onRespell={write} />
    </div>
  );
}

interface Props {
  rivals: readonly Copy[];
  parsed: (Attempt<Expression> | null)[];
  onChange: (rivals: Copy[]) => void;
}

/** The fields of the rolls that the one in the box is compared with. */
export function Rivals({ rivals, parsed, onChange }: Props): JSX.Element[] {
  return rivals.map((rival, index) => (
    <Rival
      key={index}
      letter={letterOf(index + 1)}
      rival={rival}
      parsed={parsed[index] ?? null}
      onChange={(next) => onChange(next ? rivals.with(index, next) : rivals.toSpliced(index, 1))}
    />
  ));
}
