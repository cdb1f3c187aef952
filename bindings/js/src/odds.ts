import * as check from "./checks.js";
import { call, engine } from "./engine.js";
import type { CheckedInputs } from "./inputs.js";
import { parsed } from "./parsed.js";
import { tape, type Tape } from "./tape.js";

/** The mean and range of a total. An end is `null` if there is none, or if it is unknown. */
export interface Summary {
  readonly mean: number;
  readonly min: number | null;
  readonly max: number | null;
  /** The minimum as a whole number or a reduced fraction. */
  readonly minExact: string | null;
  readonly maxExact: string | null;
  /** Whether an end that is `null` does not exist. If not, as in some loops, it is only unknown. */
  readonly knowsBounds: boolean;
  /** The words that the result can be, or `null` for a number. Each total is an index here. */
  readonly words: readonly string[] | null;
}

/** One total that a roll can give. */
export interface OddsRow {
  readonly value: number;
  /** The value as a whole number or a reduced fraction. */
  readonly exact: string;
  /** The word whose index `value` is, or `null` for a number. */
  readonly word: string | null;
  readonly probability: number;
  readonly atLeast: number;
  readonly atMost: number;
}

/** The chances that one roll is above, equal to and below another. */
export interface Contest {
  readonly beats: number;
  readonly ties: number;
  readonly loses: number;
}

/** The totals that a simulation gave for one result. */
export interface Histogram {
  readonly notation: string;
  readonly trials: number;
  readonly mean: number;
  readonly stdDev: number;
  /** The words that the result can be, or `null` for a number. Each total is an index here. */
  readonly words: readonly string[] | null;
  /** In ascending order. */
  readonly outcomes: readonly HistogramRow[];
}

/** One total of a simulation, and how often it came. */
export interface HistogramRow {
  readonly value: number;
  /** The value as a whole number or a reduced fraction. */
  readonly exact: string;
  /** The word whose index `value` is, or `null` for a number. */
  readonly word: string | null;
  readonly count: number;
}

type Question = Parameters<typeof engine.odds_table>[0];

let questions = 0;

/** The distribution of one result. Its fields are plain data, which survives JSON and `postMessage`. */
export class Odds implements Summary {
  /** The result's tidy notation. */
  declare readonly notation: string;
  declare readonly mean: number;
  declare readonly min: number | null;
  declare readonly max: number | null;
  declare readonly minExact: string | null;
  declare readonly maxExact: string | null;
  /** Whether an end that is `null` does not exist. If not, as in some loops, it is only unknown. */
  declare readonly knowsBounds: boolean;
  /** The words that the result can be, or `null` for a number. Each total is an index here. */
  declare readonly words: readonly string[] | null;
  declare readonly stdDev: number;
  declare readonly median: number;
  declare readonly medianExact: string;
  /** The probability of the totals that `outcomes` leaves out: the far tail of an explosion. */
  declare readonly omitted: number;
  /** In ascending order. */
  declare readonly outcomes: readonly OddsRow[];
  readonly #question: Question;

  /** @internal */
  constructor(text: string, index: number, name?: string, inputs?: CheckedInputs) {
    this.#question = { id: questions++, slot: () => parsed(text).slot, index, name, inputs };
    this.notation = tape.open(call(() => engine.odds_table(this.#question))).text();
    Object.assign(this, readSummary(tape));
    this.stdDev = tape.real();
    this.median = tape.numberOrNull() as number;
    this.medianExact = tape.exactOrNull() as string;
    this.omitted = tape.real();
    this.outcomes = Object.freeze(tape.list(readOddsRow));
  }

  /** The probability of exactly `total`. */
  probability(total: number): number {
    return call(() => engine.odds_probability(this.#question, check.real(total, "a total")));
  }

  /** The probability of `word`. It throws `unknown_name` unless that is one of `words`. */
  probabilityOfWord(word: string): number {
    return call(() => engine.odds_probability_of_word(this.#question, check.text(word, "a word")));
  }

  /** The probability of `total` or more. */
  atLeast(total: number): number {
    return call(() => engine.odds_at_least(this.#question, check.real(total, "a total")));
  }

  /** The probability of `total` or less. */
  atMost(total: number): number {
    return call(() => engine.odds_at_most(this.#question, check.real(total, "a total")));
  }

  /** The least total whose `atMost` reaches `probability`, which is from 0 to 1. */
  quantile(probability: number): number {
    return call(() =>
      engine.odds_quantile(this.#question, check.real(probability, "a probability")),
    );
  }

  /** How this roll fares against `other`, rolled independently. It throws for words. */
  compare(other: Odds): Contest {
    if (!(other instanceof Odds)) throw check.wrongType("the other roll", "its odds", other);
    tape.open(call(() => engine.odds_compare(this.#question, other.#question)));
    return { beats: tape.real(), ties: tape.real(), loses: tape.real() };
  }
}

/** @internal */
export function readSummary(tape: Tape): Summary {
  return {
    mean: tape.real(),
    min: tape.numberOrNull(),
    minExact: tape.exactOrNull(),
    max: tape.numberOrNull(),
    maxExact: tape.exactOrNull(),
    knowsBounds: tape.flag(),
    words: tape.textsOrNull(),
  };
}

function readOddsRow(tape: Tape): OddsRow {
  return {
    value: tape.number(),
    exact: tape.exact(),
    word: tape.textOrNull(),
    probability: tape.real(),
    atLeast: tape.real(),
    atMost: tape.real(),
  };
}

/** @internal */
export function readHistogram(tape: Tape): Histogram {
  return {
    notation: tape.text(),
    trials: tape.number(),
    mean: tape.real(),
    stdDev: tape.real(),
    words: tape.textsOrNull(),
    outcomes: tape.list(() => ({
      value: tape.number(),
      exact: tape.exact(),
      word: tape.textOrNull(),
      count: tape.number(),
    })),
  };
}
