// The distribution of one roll, in a form that a worker can hand over quickly.

import { Expression, type Inputs } from "dicecore";
import { attempt, InputError } from "../rolls/refusal";
import type { Variables } from "../rolls/roll";
import { LEAST_KNOWN } from "./percent";
import { totalOf } from "./study";
import { affordableTrials } from "./trials";

/** Below the engine's default, so that an estimate comes sooner than very heavy odds would. */
const WORK_LIMIT = 30_000_000;

export interface Subject {
  /** What the chart and the CSV call it. */
  title: string;
  letter: string;
  /** The notation of one result. */
  notation: string;
  /** The name in it whose odds are wanted in place of its result's. */
  of: string | null;
}

export interface Spread {
  /** If the result is a word, these are all that is drawn: the rest is about their indices. */
  words: { word: string; chance: number }[] | null;
  /** Whether it is a comparison, which gives 1 for success and 0 for failure. */
  isTest: boolean;
  mean: number;
  stdDev: number;
  /** The exact range, unless this is an estimate. An end is `null` if there is none or it is unknown. */
  range: [string | null, string | null] | null;
  /** Whether an end that is `null` is known not to exist. */
  knowsBounds: boolean;
  /** How many rolls it was estimated from, or `null` if it is exact. */
  trials: number | null;
  /** In ascending order. */
  totals: Float64Array;
  /** The chance of each total or more. It is 1 only if that is certain. */
  atLeast: Float64Array;
  /** The spelling of each total that is not whole. */
  fractions: Map<number, string>;
}

interface Row {
  value: number;
  exact: string;
  atLeast: number;
}

function tableOf(rows: readonly Row[]): Pick<Spread, "totals" | "atLeast" | "fractions"> {
  const fractions = rows.filter(({ value }) => !Number.isInteger(value));
  return {
    totals: Float64Array.from(rows, ({ value }) => value),
    atLeast: Float64Array.from(rows, ({ atLeast }) => atLeast),
    fractions: new Map(fractions.map(({ value, exact }) => [value, exact])),
  };
}

/** A chance that was summed or cut short, kept clear of 0 and 1. The least number stands for one too small to know. */
function unsure(chance: number, omitted: number): number {
  const isKnown = chance > 0 && (omitted === 0 || chance >= LEAST_KNOWN);
  return isKnown ? Math.min(chance, 1 - Number.EPSILON) : Number.MIN_VALUE;
}

/**
 * Whether a roll, or a name in it, is a test. Without a comparison or a `chance` it is only a small
 * number, as `d2-1` is. A choice must give both 0 and 1, or it may be an attack that always misses.
 */
function isTest(expression: Expression, of: string | null, totals: Float64Array): boolean {
  const bound = expression.terms().findLast(({ name }) => of !== null && name === of)?.text;
  const text = (bound ?? expression.text).replace(/\[[^\]]*\]|"[^"]*"/g, "");
  const isChoice = /\b(then|table|weighted|while)\b/.test(text);
  const isBinary = totals.every((total) => total === 0 || total === 1);
  return isBinary && /[<>]|[^ ]=|\bchance\(/.test(text) && (!isChoice || totals.length === 2);
}

function exact(expression: Expression, of: string | null, given: Inputs): Spread {
  const inputs = { ...given, workLimit: WORK_LIMIT };
  const odds = of === null ? expression.odds(0, inputs) : expression.oddsOf(of, 0, inputs);
  const { mean, stdDev, minExact, maxExact, outcomes, omitted } = odds;
  const words = odds.words?.map((word) => {
    const chance = odds.probabilityOfWord(word);
    const isSure = omitted === 0 && (chance === 0 || outcomes.length === 1);
    return { word, chance: isSure ? Math.round(chance) : unsure(chance, omitted) };
  });
  const table = tableOf(outcomes);
  return {
    ...table,
    atLeast: table.atLeast.map((chance, index) =>
      table.totals[index] === odds.min ? 1 : unsure(chance, omitted),
    ),
    words: words ?? null,
    isTest: !words && isTest(expression, of, table.totals),
    // Totals that cancel, as those of `d6-d6` do, leave a speck of rounding in place of 0.
    mean: (table.totals[0] ?? 0) < 0 && Math.abs(mean) < stdDev * 1e-12 ? 0 : mean,
    stdDev,
    range: [minExact, maxExact],
    knowsBounds: odds.knowsBounds,
    trials: null,
  };
}

function estimated(expression: Expression, inputs: Inputs, milliseconds: number): Spread {
  const trials = affordableTrials((few) => expression.simulate(0, few, inputs), milliseconds);
  const [{ mean, stdDev, outcomes } = { mean: 0, stdDev: 0, outcomes: [] }] = expression.simulate(
    1,
    trials,
    inputs,
  );
  let left = trials;
  const rows = outcomes.map(({ value, exact, count }) => {
    left -= count;
    return { value, exact, atLeast: (left + count) / trials };
  });
  const table = tableOf(rows);
  const countOf = (word: string): number => outcomes.find((row) => row.word === word)?.count ?? 0;
  const words = expression.words()?.map((word) => ({ word, chance: countOf(word) / trials }));
  return {
    ...table,
    words: words ?? null,
    isTest: !words && isTest(expression, null, table.totals),
    mean,
    stdDev,
    range: null,
    knowsBounds: false,
    trials,
  };
}

/** Odds that are too heavy are estimated, in about so many `milliseconds`. It throws if the roll is refused. */
export function spreadOf(
  { notation, of }: Subject,
  variables: Variables,
  milliseconds: number,
): Spread {
  const [expression, inputs] = [Expression.parse(notation), { variables }];
  const { value, refusal } = attempt(() => exact(expression, of, inputs));
  if (value) return value;
  if (of === null) return estimated(expression, inputs, milliseconds);
  // A simulation tells only of results, so the engine's advice to simulate cannot be followed.
  const advice = `for an estimate, end the rule in \`@${of}\` and chart its result`;
  const hint = refusal.kind === "too_complex" ? advice : refusal.hint;
  throw new InputError(refusal.message, hint, refusal.kind);
}

/** It throws unless the rolls can share a chart. */
export function requireAlike(rolls: readonly Pick<Spread, "words">[]): void {
  if (new Set(rolls.map(({ words }) => words === null)).size > 1) {
    throw new InputError("a roll that gives words cannot be compared with one that gives numbers");
  }
}

/** How many of the ascending `totals` are below `total`. */
export function countBelow(totals: Float64Array, total: number): number {
  let [low, high] = [0, totals.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((totals[middle] ?? total) < total) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** It is 0 only if no total can be so high. */
export function chanceOfAtLeast({ totals, atLeast, range }: Spread, total: number): number {
  const max = totalOf(range?.[1] ?? "") ?? Infinity;
  return atLeast[countBelow(totals, total)] ?? (total > max ? 0 : Number.MIN_VALUE);
}
