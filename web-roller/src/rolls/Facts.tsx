// What the tray, the history and the odds tell of a roll, beside its result.

import { Expression, type RollResult } from "dicecore";
import { useMemo, type JSX } from "react";
import { Quoting } from "../page/Problem";
import type { Variables } from "./roll";
import { visible } from "./values";

/** The values that a roll was made with. */
export function Values({ variables }: { variables: Variables }): JSX.Element[] {
  return Object.entries(variables).map(([name, value]) => (
    <code key={name} className="label value">
      @{name} = {value}
    </code>
  ));
}

/** The last value of each name that a result bound, and the share of each of its labels. */
export function Parts({ result }: { result: RollResult }): JSX.Element {
  const names = new Map(
    result.names.map(({ name, exact, word }) => [name, word === null ? exact : visible(word)]),
  );
  // A word has no amount for a label to share in.
  const labels = result.word === null ? result.labels : [];
  return (
    <>
      {[...names].map(
        ([name, value]) =>
          value !== null && (
            <span key={`@${name}`} className="label name">
              <code>@{name}</code> <bdi>{value}</bdi>
            </span>
          ),
      )}
      {labels.map(({ label, exact }) => (
        <span key={`[${label}`} className="label">
          <bdi>{label}</bdi> {exact}
        </span>
      ))}
    </>
  );
}

/** The engine's notes on good notation, folded away. */
export function FoldedNotes({ notation }: { notation: string }): JSX.Element | null {
  const notes = useMemo(() => Expression.parse(notation).notes(), [notation]);
  if (notes.length === 0) return null;
  return (
    <details className="folded noted" onClick={(event) => event.stopPropagation()}>
      <summary className="label">{notes.length > 1 ? "Notes" : "Note"}</summary>
      {notes.map(({ message }, index) => (
        <p key={index}>
          <Quoting text={message} />.
        </p>
      ))}
    </details>
  );
}
