// The odds of one roll, or of several on one chart. This runs in the worker.

import { attempt, InputError } from "../rolls/refusal";
import type { Variables } from "../rolls/roll";
import { requireAlike, spreadOf, type Spread, type Subject } from "./spread";

/** With more totals than this, those that are very sure or very unlikely are not drawn. */
const [MOST_UNTRIMMED, TAIL] = [60, 0.001];
const ESTIMATE_MILLISECONDS = 1000;

export interface Comparison {
  kind: "comparison";
  rolls: (Subject & Spread)[];
  /** The totals that are drawn, in ascending order. */
  axis: Float64Array;
}

function likelyTotals({ totals, atLeast }: Spread): Float64Array {
  if (totals.length <= MOST_UNTRIMMED) return totals;
  const first = atLeast.findLastIndex((chance) => chance >= 1 - TAIL);
  return totals.subarray(Math.max(0, first), atLeast.findLastIndex((chance) => chance >= TAIL) + 1);
}

/** Every total of any of `lists`, in ascending order. */
export function unionOf(lists: readonly Iterable<number>[]): Float64Array {
  const sorted = Float64Array.from(lists.flatMap((list) => [...list])).sort();
  return sorted.filter((total, index) => total !== sorted[index - 1]);
}

/** It throws if a roll is refused. */
export function compare(subjects: readonly Subject[], variables: Variables): Comparison {
  const rolls = subjects.map((subject, index) => {
    const { value, refusal } = attempt(() => spreadOf(subject, variables, ESTIMATE_MILLISECONDS));
    if (value) return { ...subject, ...value };
    const place = index > 0 ? `in roll ${subject.letter}, ` : "";
    throw new InputError(place + refusal.message, refusal.hint);
  });
  requireAlike(rolls);
  return { kind: "comparison", rolls, axis: unionOf(rolls.map(likelyTotals)) };
}
