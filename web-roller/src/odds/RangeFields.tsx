import type { JSX } from "react";
import { Icon } from "../page/Icon";
import { calculate, readValue, spell } from "../rolls/numbers";
import { attempt } from "../rolls/refusal";
import { only, type Variables } from "../rolls/roll";
import type { Range } from "./study";

const REACH = 5n;

/** Ten steps around a variable's present value. They go below 0 only if the value does. */
export function rangeAround(name: string, variables: Variables): Range {
  const [text = ""] = Object.values(only([name], variables));
  const value = attempt(() => readValue(name, text)).value;
  if (value && value.denominator > 1n) {
    const worked = (notation: string): string =>
      attempt(() => spell(calculate(notation, { value, reach: REACH }))).value ?? "";
    const [from, to] = [worked("min(0, 2*@value)"), worked("max(0, 2*@value)")];
    return { name, from, to, step: worked("abs(@value)/@reach") };
  }
  const middle = value?.numerator ?? REACH;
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
        {(["from", "to", "step"] as const).map((part) => (
          <label key={part} className="field">
            <span>{part}</span>
            <input
              style={{ width: `calc(${range[part]?.length ?? 0}ch + 1.5rem)` }}
              value={range[part] ?? ""}
              placeholder={part === "step" ? "1" : undefined}
              autoComplete="off"
              onChange={(event) => onChange({ ...range, [part]: event.target.value })}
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
