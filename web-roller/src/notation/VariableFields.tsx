import type { JSX } from "react";
import { readValue } from "../rolls/numbers";
import { attempt } from "../rolls/refusal";
import { only } from "../rolls/roll";
import type { Roller } from "../rolls/useRoller";

interface Props {
  names: readonly string[];
  roller: Roller;
}

export function VariableFields({ names, roller }: Props): JSX.Element | null {
  if (names.length === 0) return null;
  const given = new Map(Object.entries(roller.variables));
  const isBorrowed = (name: string): boolean => Object.hasOwn(roller.draft.borrowed, name);
  const hidden = Object.entries(only(names.filter(isBorrowed), roller.own));
  return (
    <div className="variables" role="group" aria-label="Variables">
      {names.map((name) => {
        const text = given.get(name) ?? "";
        return (
          <label key={name} className="field">
            <code>@{name}</code>
            <input
              style={{ minWidth: `calc(${Math.min(text.length, 20)}ch + 1.5rem)` }}
              value={text}
              autoComplete="off"
              data-borrowed={isBorrowed(name)}
              aria-invalid={text.trim() !== "" && !!attempt(() => readValue(name, text)).refusal}
              aria-describedby="notation-note"
              onChange={(event) => roller.setVariable(name, event.target.value)}
            />
          </label>
        );
      })}
      {hidden.length > 0 && (
        <button type="button" className="quiet" onClick={roller.returnBorrowed}>
          Use mine: <code>{hidden.map(([name, text]) => `@${name} = ${text}`).join(", ")}</code>
        </button>
      )}
    </div>
  );
}
