// The exact numbers of variables. The engine reads them and does their arithmetic.

import { Expression, type Inputs, type Total } from "dicecore";

/** The most decimal places that always fit the engine's fractions. */
const MOST_PLACES = 18;

/** The total of notation that has no dice. It throws if that is refused. */
export function calculate(notation: string, variables: Inputs["variables"]): Total {
  const [total = { numerator: 0n, denominator: 1n }] = Expression.parse(notation).rollTotals([], {
    variables,
  });
  return total;
}

/** What the text of a variable's field stands for. It throws, naming the variable, unless that is a number. */
export function readValue(name: string, text: string): Total {
  return calculate(`@${name}`, { [name]: text });
}

/** `7`, `1.25` or, if no decimal is exact, `1/3`. */
export function spell({ numerator, denominator }: Total): string {
  if (denominator === 1n) return String(numerator);
  if (10n ** BigInt(MOST_PLACES) % denominator !== 0n) return [numerator, denominator].join("/");
  const size = numerator < 0n ? -numerator : numerator;
  const rest = ((size % denominator) * 10n ** BigInt(MOST_PLACES)) / denominator;
  const decimals = String(rest).padStart(MOST_PLACES, "0").replace(/0+$/, "");
  return `${numerator < 0n ? "-" : ""}${String(size / denominator)}.${decimals}`;
}
