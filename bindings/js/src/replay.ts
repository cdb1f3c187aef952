// Making an outcome again: from its draws, or with some of its dice thrown anew.

import * as check from "./checks.js";
import { call, engine } from "./engine.js";
import { checkInputs, type Inputs } from "./inputs.js";
import type { Outcome, VariableValue } from "./outcome.js";
import { readOutcome } from "./outcome-reader.js";
import { parsed } from "./parsed.js";
import { rollWith, type FaceSource } from "./source.js";

/** All that an outcome depends on, which is all that need be saved or sent. An `Outcome` is one. */
export interface Replay {
  /** The expression's text. */
  readonly text: string;
  /** Every face in draw order. */
  readonly draws: readonly (number | bigint)[];
  /** The indices of the dice that were thrown again, ascending. The default is none. */
  readonly thrownAgain?: readonly number[] | undefined;
  /** The value of each variable. The default is none. */
  readonly variables?: readonly VariableValue[] | undefined;
}

type CheckedReplay = Parameters<typeof engine.outcome_replay>[0];

/** @internal */
export function checkReplay(replay: Replay, { drawLimit }: Inputs = {}): CheckedReplay {
  const { text, draws, thrownAgain = [], variables = [] } = check.object(replay, "an outcome");
  const values = Object.create(null) as Record<string, string>;
  for (const { name, exact } of check.array(variables, "`variables`")) {
    values[check.text(name, "a variable's name")] = check.text(exact, `the variable \`@${name}\``);
  }
  check.text(text, "an outcome's `text`");
  return {
    slot: () => parsed(text).slot,
    draws: check.faces(draws, "`draws`"),
    thrownAgain: indices(thrownAgain, "`thrownAgain`"),
    inputs: checkInputs(parsed(text).variables, { variables: values, drawLimit }),
  };
}

function indices(dice: readonly number[], what: string): number[] {
  return [...check.array(dice, what)].map((die) => check.u32(die, "a die's index"));
}

/**
 * Rebuilds an outcome exactly. It throws if the draws are too few, too many or not on their dice.
 * The default `drawLimit` is 100,000 or the number of draws, whichever is more.
 */
export function replayOutcome(replay: Replay, limits?: Pick<Inputs, "drawLimit">): Outcome {
  const checked = checkReplay(replay, limits);
  return readOutcome(call(() => engine.outcome_replay(checked)));
}

/**
 * A new outcome, in which the dice with these indices are thrown again and the rule is worked out anew
 * with the same variables. Every other die keeps its faces. Dice that the rule only now needs are
 * drawn from `source` too. A card of a `deal` is refused. The limit is as for {@link replayOutcome}.
 */
export function rerollOutcome(
  outcome: Replay,
  dice: readonly number[],
  source: FaceSource,
  limits?: Pick<Inputs, "drawLimit">,
): Outcome {
  const [checked, chosen] = [
    checkReplay(outcome, limits),
    new Uint32Array(indices(dice, "the dice")),
  ];
  return readOutcome(rollWith(source, (faces) => engine.outcome_reroll(checked, chosen, faces)));
}
