import type { JSX } from "react";
import { Icon } from "../page/Icon";
import { attempt } from "../rolls/refusal";
import { only, wholeNumber, type Variables } from "../rolls/roll";
import type { Range } from "./study";

const REACH = 5n;

/** A range around a variable's present value. It goes below 0 only if the value does. */
export function rangeAround(name: string, variables: Variables): Range {
  const [text = ""] = Object.values(only([name], variables));
  const middle = attempt(() => wholeNumber(text, name)).value ?? REACH;
  const from = middle >= 0n && middle < REACH ? 0n : middle - REACH;
  return { name, from: String(from), to: String(from + 2n * REACH) };
}

interface Props {
  range: Range;
  names: readonly string[];
  variables: Variables;
  onChange: (range: Range | null) => void;
}

export function RangeFields({ range, names, variables, onChange }: Props): JSX.Element {
  return (
    <div className="control-row range" role="group" aria-label="Sweep">
      <select
        aria-label="Variable to sweep"
        value={range.name}
        onChange={(event) => onChange(rangeAround(event.target.value, variables))}
      >
        {names.map((name) => (
          <option key={name} value={name}>
            @{name}
          </option>
        ))}
      </select>
      <div className="ends">
        {(["from", "to"] as const).map((end) => (
          <label key={end} className="field">
            <span>{end}</span>
            <input
              style={{ width: `calc(${range[end].length}ch + 1.5rem)` }}
              value={range[end]}
              autoComplete="off"
              onChange={(event) => onChange({ ...range, [end]: event.target.value })}
            />
          </label>
        ))}
      </div>
      <button className="square" aria-label="End the sweep" onClick={() => onChange(null)}>
        <Icon name="close" />
      </button>
    </div>
  );
}
