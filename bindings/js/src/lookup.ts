// One label or name of an outcome.

import * as check from "./checks.js";
import { call, engine } from "./engine.js";
import { checkReplay, type Replay } from "./replay.js";

function indexOf(resultIndex: number | undefined): number | undefined {
  return resultIndex === undefined ? undefined : check.u32(resultIndex, "a result's index");
}

/**
 * How much of a result's total came from what has `label`, which is 0 if nothing has. It throws
 * `unknown_name` if the text has that label only in another letter case or spacing.
 */
export function labelTotal(outcome: Replay, label: string, resultIndex?: number): number {
  const [checked, text] = [checkReplay(outcome), check.text(label, "a label")];
  return call(() => engine.outcome_label_total(checked, text, indexOf(resultIndex)));
}

/**
 * The last number or word that a `let` gave to `name`, which is given without its `@`. It is `null`
 * for symbol dice, and if no such `let` ran. It throws `unknown_name` if the text has that name only
 * in another letter case.
 */
export function namedValue(
  outcome: Replay,
  name: string,
  resultIndex?: number,
): number | string | null {
  const [checked, text] = [checkReplay(outcome), check.text(name, "a name")];
  return call(() => engine.outcome_named_value(checked, text, indexOf(resultIndex)));
}
