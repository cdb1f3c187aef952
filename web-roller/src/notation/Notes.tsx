import type { Note } from "dicecore";
import type { JSX } from "react";
import { Quoting } from "../page/Problem";

interface Props {
  id: string;
  text: string;
  notes: readonly Note[];
  onRespell: (text: string) => void;
}

/** What the notation does that its writer may not expect, each with a button for the other meaning. */
export function Notes({ id, text, notes, onRespell }: Props): JSX.Element {
  return (
    <div id={id} className="notes" role="status" aria-label="Notes">
      {notes.map(({ kind, message, start, end, spelling }) => (
        <div key={`${kind} ${String(start)}`}>
          <p>
            <Quoting text={message} />.
          </p>
          {spelling !== null && (
            <button
              type="button"
              className="quiet"
              onClick={() => onRespell(text.slice(0, start) + spelling + text.slice(end))}
            >
              Change to <code>{spelling}</code>
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
