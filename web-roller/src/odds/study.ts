// What is asked of the odds of the roll in the box.

import { Expression } from "dicecore";
import { attempt, InputError, type Attempt } from "../rolls/refusal";
import type { Copy } from "../saved/copies";
import type { SavedRoll } from "../storage/records";

export const MOST_RIVALS = 5;

/** A variable, the ends of its range and its step, as they were typed. */
export interface Range {
  readonly name: string;
  readonly from: string;
  readonly to: string;
  /** It is 1 if it is empty or left out. */
  readonly step?: string;
}

/** It holds the text of its fields, which is empty where nothing was chosen. */
export interface Study {
  /** The rolls that it is compared with. */
  readonly rivals: readonly Copy[];
  /** The notation of the result that is charted, if the line has several. */
  readonly result: string;
  /** The name in the rule that is charted in place of its result. */
  readonly of: string;
  /** The total whose chance is told. */
  readonly target: string;
  readonly sweep: Range | null;
  /** Whether a sweep tells which roll is lowest, in place of which is highest. */
  readonly isLowest: boolean;
}

export const NO_STUDY: Study = {
  rivals: [],
  result: "",
  of: "",
  target: "",
  sweep: null,
  isLowest: false,
};

/** The letter of a roll on the chart. The roll in the box is A. */
export function letterOf(index: number): string {
  return String.fromCharCode("A".charCodeAt(0) + index);
}

/** The different rolls that a line makes: `2xd20; d6` makes two. */
export function notationsOf(expression: Expression): string[] {
  const all = Array.from({ length: expression.resultCount }, (_, index) =>
    expression.resultNotation(index),
  );
  return [...new Set(all)].filter((notation) => notation !== null);
}

/** It is `null` while its field is empty. */
export function parseRival({ notation }: SavedRoll): Attempt<Expression> | null {
  if (!notation.trim()) return null;
  return attempt(() => {
    const expression = Expression.parse(notation);
    if (notationsOf(expression).length === 1) return expression;
    throw new InputError("this makes several different rolls: give each a field of its own");
  });
}

/** `15`, `-2`, `2.5` or `7/2`. It is `null` for any other text. */
export function totalOf(text: string): number | null {
  const [, top, bottom = "1"] =
    /^([+-]?\d*\.?\d+)(?:\/(\d+))?$/.exec(text.trim().replace("−", "-")) ?? [];
  const total = Number(top) / Number(bottom);
  return Number.isFinite(total) ? total : null;
}
