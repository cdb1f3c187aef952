// Odds, cut down to what the chart draws. This runs in the worker.

import { Expression, type Inputs } from "dicecore";
import { attempt } from "../rolls/refusal";
import { inputsOf, type Variables } from "../rolls/roll";

const MOST_BARS = 60;
/** Where there are too many totals to draw, those that are this sure or this unlikely go first. */
const TAIL = 0.001;
/** Below the engine's default, so that an estimate comes sooner than very heavy odds would. */
const WORK_LIMIT = 30_000_000;
const SIMULATION = { milliseconds: 1000, leastTrials: 100, mostTrials: 100_000 };

export interface Subject {
  /** The notation of one result. */
  notation: string;
  variables: Variables;
}

export interface Bar {
  exact: string;
  value: number;
  atLeast: number;
}

export interface WordChance {
  word: string;
  chance: number;
}

export interface Chart {
  /** If the result is a word, these are all that is drawn: the rest is about their indices. */
  words: WordChance[] | null;
  mean: number;
  stdDev: number;
  /** The exact range, if it is known. An end is `null` if there is none. */
  range: [string | null, string | null] | null;
  /** How many rolls it was estimated from, or `null` if it is exact. */
  trials: number | null;
  bars: Bar[];
}

function wordsOf(
  words: readonly string[] | null,
  chanceOf: (word: string) => number,
): Chart["words"] {
  return words?.map((word) => ({ word, chance: chanceOf(word) })) ?? null;
}

function exact(expression: Expression, inputs: Inputs): Chart {
  const odds = expression.odds(0, { ...inputs, workLimit: WORK_LIMIT });
  const { mean, stdDev, minExact, maxExact, outcomes } = odds;
  const isCertain = outcomes.length === 1 && odds.omitted === 0;
  const words = wordsOf(odds.words, (word) => {
    const chance = odds.probabilityOfWord(word);
    return isCertain ? Math.round(chance) : chance;
  });
  return { words, mean, stdDev, range: [minExact, maxExact], trials: null, bars: [...outcomes] };
}

function estimated(expression: Expression, inputs: Inputs): Chart {
  const { milliseconds, leastTrials, mostTrials } = SIMULATION;
  const start = performance.now();
  expression.simulate(0, leastTrials, inputs);
  const affordable = Math.floor(milliseconds / (performance.now() - start + 0.1));
  const trials = Math.min(mostTrials, leastTrials * Math.max(1, affordable));
  const [{ mean, stdDev, outcomes } = { mean: 0, stdDev: 0, outcomes: [] }] = expression.simulate(
    1,
    trials,
    inputs,
  );
  let left = trials;
  const bars = outcomes.map(({ value, exact, count }) => {
    left -= count;
    return { value, exact, atLeast: (left + count) / trials };
  });
  const countOf = (word: string): number => outcomes.find((row) => row.word === word)?.count ?? 0;
  const words = wordsOf(expression.words(), (word) => countOf(word) / trials);
  return { words, mean, stdDev, range: null, trials, bars };
}

/** A bar for every total. It throws if the roll is refused. */
export function fullChart({ notation, variables }: Subject): Chart {
  const [expression, inputs] = [Expression.parse(notation), inputsOf(variables)];
  return attempt(() => exact(expression, inputs)).value ?? estimated(expression, inputs);
}

/** Keeps evenly spaced bars from where the chance changes, and one for each total in `marks`. */
export function thinned(chart: Chart, marks: Omit<Bar, "atLeast">[]): Chart {
  let { bars } = chart;
  if (bars.length > MOST_BARS) {
    const first = bars.findLastIndex((bar) => bar.atLeast >= 1 - TAIL);
    const last = bars.findLastIndex((bar) => bar.atLeast >= TAIL);
    const step = Math.ceil((last - first + 1) / MOST_BARS);
    bars = bars.slice(Math.max(0, first), last + 1).filter((_, index) => index % step === 0);
  }
  for (const { value, exact } of marks) {
    if (bars.some((bar) => bar.exact === exact)) continue;
    const atLeast = chart.bars.find((bar) => bar.value >= value)?.atLeast ?? 0;
    bars = [...bars, { value, exact, atLeast }].sort((a, b) => a.value - b.value);
  }
  return { ...chart, bars };
}
