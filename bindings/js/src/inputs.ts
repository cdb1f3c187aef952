import * as check from "./checks.js";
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

/**
 * The values of the variables by slot, and the limits, as crates/dice-wasm/src/inputs.rs asks for them.
 * @internal
 */
export class CheckedInputs {
  readonly #values: (number | string | undefined)[];
  readonly drawLimit: number | undefined;
  readonly workLimit: number;

  constructor(names: readonly string[], inputs: Inputs) {
    const { variables = {}, drawLimit, workLimit } = inputs;
    if (Array.isArray(inputs) || Array.isArray(variables)) {
      throw new TypeError(
        "variables go by name, not in an array: write `{ variables: { str: 3 } }`",
      );
    }
    this.#values = [];
    for (let slot = 0; slot < names.length; slot++) {
      const name = names[slot] as string;
      this.#values.push(
        Object.hasOwn(variables, name) ? checkValue(name, variables[name]) : undefined,
      );
    }
    this.drawLimit = drawLimit === undefined ? undefined : check.u32(drawLimit, "`drawLimit`");
    this.workLimit =
      workLimit === undefined ? NaN : Number(check.integer(workLimit, "`workLimit`", check.U64));
  }

  number(slot: number): number {
    const value = this.#values[slot];
    return typeof value === "number" ? value : NaN;
  }

  text(slot: number): string | undefined {
    return this.#values[slot] as string | undefined;
  }
}

/**
 * `names` are the variables that the expression or the table uses.
 * @internal
 */
export function checkInputs(names: readonly string[], inputs?: Inputs): CheckedInputs | undefined {
  return inputs === undefined ? undefined : new CheckedInputs(names, inputs);
}

/** A number that the engine may read as it is, and anything else as exact text. */
function checkValue(name: string, value: unknown): number | string | undefined {
  if (value === undefined || typeof value === "string") return value;
  if (typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  const what = `the variable \`@${name}\``;
  if (typeof value === "bigint" || Number.isInteger(value)) {
    return String(check.integer(value, what, check.I64));
  }
  if (typeof value === "number") return check.real(value, what);
  if (typeof value === "object" && value && "numerator" in value && "denominator" in value) {
    const parts = [value.numerator, value.denominator];
    return parts.map((part) => check.integer(part, what, check.I64)).join("/");
  }
  throw check.wrongType(what, "a number, a BigInt, a string or a Total", value);
}
