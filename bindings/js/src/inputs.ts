import * as check from "./checks.js";
import { call, engine } from "./engine.js";
import type { Total } from "./outcome.js";

/** What a roll or its odds take besides the notation. */
export interface Inputs {
  /**
   * Values for the `@variables`, named without the `@`. Unused ones are ignored. A number stands for
   * the fraction that a game means by it: `0.1 + 0.2` is 3/10. Text such as `"1.25"` or `"5/4"` is exact.
   */
  readonly variables?: Readonly<Record<string, number | bigint | string | Total>> | undefined;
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
  const values = new Map<string, bigint | string>();
  for (const name of names) {
    if (Object.hasOwn(variables, name) && variables[name] !== undefined) {
      values.set(name, checkValue(name, variables[name]));
    }
  }
  return {
    whole(name) {
      const value = values.get(name);
      return typeof value === "bigint" ? value : undefined;
    },
    fraction: (name) => values.get(name)?.toString(),
    drawLimit: drawLimit === undefined ? undefined : check.u32(drawLimit, "`drawLimit`"),
    workLimit:
      workLimit === undefined ? undefined : check.integer(workLimit, "`workLimit`", check.U64),
  };
}

/** A whole number as it is, and anything else as the exact text of what the engine reads in it. */
function checkValue(name: string, value: unknown): bigint | string {
  const what = `the variable \`@${name}\``;
  if (typeof value === "bigint" || Number.isInteger(value)) {
    return check.integer(value, what, check.I64);
  }
  if (typeof value === "number") return call(() => engine.variable_of_float(name, value));
  if (typeof value === "string") return call(() => engine.variable_of_text(name, value));
  if (typeof value === "object" && value && "numerator" in value && "denominator" in value) {
    const parts = [value.numerator, value.denominator];
    return checkValue(name, parts.map((part) => check.integer(part, what, check.I64)).join("/"));
  }
  throw check.wrongType(what, "a number, a BigInt, a string or a Total", value);
}
