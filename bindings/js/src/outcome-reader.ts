// An outcome from the tape, in the order of crates/dice-records/src/outcome.rs.

import type { Face, Outcome, RolledDie, RollResult, Term } from "./outcome.js";
import { tape, type Tape } from "./tape.js";

/** @internal */
export function readOutcome(text: string | undefined): Outcome {
  return {
    results: tape.open(text).list(result) as [RollResult, ...RollResult[]],
    text: tape.text(),
    variables: tape.list(() => ({ name: tape.text(), exact: tape.exact() })),
    draws: tape.list(number),
    thrownAgain: tape.list(number),
  };
}

function number(tape: Tape): number {
  return tape.number();
}

function result(tape: Tape): RollResult {
  return {
    notation: tape.text(),
    total: tape.number(),
    exact: tape.exact(),
    word: tape.textOrNull(),
    description: tape.text(),
    start: tape.number(),
    end: tape.number(),
    labels: tape.list(() => ({
      label: tape.text(),
      total: tape.numberOrNull(),
      exact: tape.exactOrNull(),
    })),
    names: tape.list(() => ({
      name: tape.text(),
      exact: tape.exactOrNull(),
      word: tape.textOrNull(),
    })),
    terms: tape.list(term),
  };
}

function term(tape: Tape): Term {
  return {
    kind: tape.kind(),
    text: tape.text(),
    start: tape.number(),
    end: tape.number(),
    label: tape.textOrNull(),
    sides: tape.number(),
    subtotal: tape.number(),
    exact: tape.exact(),
    word: tape.textOrNull(),
    name: tape.textOrNull(),
    parent: tape.numberOrNull(),
    isNumber: tape.flag(),
    isCustom: tape.flag(),
    isCount: tape.flag(),
    isSubtracted: tape.flag(),
    isDropped: tape.flag(),
    isSuccess: tape.flag(),
    isFailure: tape.flag(),
    dice: tape.list(die),
  };
}

function die(tape: Tape): RolledDie {
  return {
    index: tape.number(),
    value: tape.number(),
    exact: tape.exact(),
    sides: tape.number(),
    symbols: tape.textsOrNull(),
    role: tape.kind(),
    isRerolled: tape.flag(),
    isExploded: tape.flag(),
    isThrownAgain: tape.flag(),
    isExtra: tape.flag(),
    isClamped: tape.flag(),
    isDropped: tape.flag(),
    isKept: tape.flag(),
    isSuccess: tape.flag(),
    isFailure: tape.flag(),
    isNaturalHighest: tape.flag(),
    isNaturalLowest: tape.flag(),
    faces: tape.list(face),
  };
}

function face(tape: Tape): Face {
  return {
    value: tape.number(),
    exact: tape.exact(),
    isRerolled: tape.flag(),
    isExploded: tape.flag(),
  };
}
