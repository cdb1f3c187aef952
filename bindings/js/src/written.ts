// What an expression tells without a roll. It is plain data.

import type { TermKind } from "./outcome.js";
import type { Tape } from "./tape.js";

/**
 * A term as it is written: `dice`, a `group`, a `chance`, a `between`, a `deal`, any other `value` that
 * has a label, or a `binding`.
 */
export interface WrittenTerm {
  readonly kind: TermKind;
  /** Its notation as typed, without its label. */
  readonly text: string;
  /** Where `text` begins in the expression's text, in UTF-16 units. */
  readonly start: number;
  readonly end: number;
  readonly label: string | null;
  /** Where its label begins in the expression's text, after the bracket. */
  readonly labelStart: number | null;
  readonly labelEnd: number | null;
  /** The name that it binds, without its `@`, if it is a binding. */
  readonly name: string | null;
  /** How many dice or cards it begins with, if it is a dice term or a deal and that number is literal. */
  readonly count: number | null;
  /** How many sides its dice have, if it is a dice term and they are literal. */
  readonly sides: number | null;
  /** Whether its dice have listed faces (`dF`, `d{1,1,2}`) and are not numbered from 1. */
  readonly isCustom: boolean;
  /** Whether it gives successes less failures, and not a sum. */
  readonly isCount: boolean;
}

/** What a note is about. Later releases may add kinds. */
export type NoteKind =
  | "count_can_fail"
  | "digit_dice"
  | "x_explodes"
  | "never_rolls"
  | "past_draw_limit"
  | (string & {});

/** A warning about text that is accepted, but often means something else. */
export interface Note {
  /** Branch on this: the wording of `message` may change. */
  readonly kind: NoteKind;
  /** What the text does here. */
  readonly message: string;
  /** Where that text begins in the expression's text, in UTF-16 units. */
  readonly start: number;
  readonly end: number;
  /** What to put from `start` to `end` for the other meaning. The whole text then parses. */
  readonly spelling: string | null;
}

/** @internal */
export function readWrittenTerm(tape: Tape): WrittenTerm {
  return {
    kind: tape.kind(),
    text: tape.text(),
    start: tape.number(),
    end: tape.number(),
    label: tape.textOrNull(),
    labelStart: tape.numberOrNull(),
    labelEnd: tape.numberOrNull(),
    name: tape.textOrNull(),
    count: tape.numberOrNull(),
    sides: tape.numberOrNull(),
    isCustom: tape.flag(),
    isCount: tape.flag(),
  };
}

/** @internal */
export function readNote(tape: Tape): Note {
  return {
    kind: tape.kind(),
    message: tape.text(),
    start: tape.number(),
    end: tape.number(),
    spelling: tape.textOrNull(),
  };
}
