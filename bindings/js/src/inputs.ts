import * as check from "./checks.js";
import type { engine } from "./engine.js";

/** What a roll or its odds take besides the notation. */
export interface Inputs {
  /** Whole numbers for the `@variables`, named without the `@`. Unused ones are ignored. */
  readonly variables?: Readonly<Record<string, number | bigint>> | undefined;
  /** How many faces one roll of a line may draw. The default is 100,000. */
  readonly drawLimit?: number | undefined;
  /** How many steps the odds may take before they are refused as `too_complex`. */
  readonly workLimit?: number | bigint | undefined;
}

type CheckedInputs = Parameters<typeof engine.expression_roll>[2];

/**
 * `names` are the variables that the expression uses.
 * @internal
 */
export function checkInputs(names: readonly string[], inputs: Inputs = {}): CheckedInputs {
  const { variables = {}, drawLimit, workLimit } = inputs;
  if (Array.isArray(inputs) || Array.isArray(variables)) {
    throw new TypeError("variables go by name, not in an array: write `{ variables: { str: 3 } }`");
  }
  const values = new Map<string, bigint>();
  for (const name of names) {
    if (Object.hasOwn(variables, name) && variables[name] !== undefined) {
      values.set(name, check.integer(variables[name], `the variable \`@${name}\``, check.I64));
    }
  }
  return {
    value: (name) => values.get(name),
    drawLimit: drawLimit === undefined ? undefined : check.u32(drawLimit, "`drawLimit`"),
    workLimit:
      workLimit === undefined ? undefined : check.integer(workLimit, "`workLimit`", check.U64),
  };
}
