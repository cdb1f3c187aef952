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
      {names.map((name) => (
        <VariableField
          key={name}
          name={name}
          text={given.get(name) ?? ""}
          isBorrowed={isBorrowed(name)}
          describedBy="notation-note"
          onChange={roller.setVariable}
        />
      ))}
      {hidden.length > 0 && (
        <button type="button" className="quiet" onClick={roller.returnBorrowed}>
          Use mine: <code>{hidden.map(([name, text]) => `@${name} = ${text}`).join(", ")}</code>
        </button>
      )}
    </div>
  );
}

interface FieldProps {
  name: string;
  text: string;
  isBorrowed?: boolean;
  /** The id of the place where a refusal is told. */
  describedBy: string;
  onChange: (name: string, text: string) => void;
}

export function VariableField({
  name,
  text,
  isBorrowed,
  describedBy,
  onChange,
}: FieldProps): JSX.Element {
  return (
    <label className="field">
      <code>@{name}</code>
      <input
        style={{ minWidth: `calc(${Math.min(text.length, 20)}ch + 1.5rem)` }}
        value={text}
        autoComplete="off"
        data-borrowed={isBorrowed}
        aria-invalid={text.trim() !== "" && !!attempt(() => readValue(name, text)).refusal}
        aria-describedby={describedBy}
        onChange={(event) => onChange(name, event.target.value)}
      />
    </label>
  );
}
