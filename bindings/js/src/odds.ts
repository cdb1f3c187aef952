import * as check from "./checks.js";
import { call, engine } from "./engine.js";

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
  constructor(question: Omit<Question, "id">) {
    this.#question = { ...question, id: questions++ };
    Object.assign(this, JSON.parse(call(() => engine.odds_table(this.#question))));
    Object.freeze(this.outcomes);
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
    return JSON.parse(call(() => engine.odds_compare(this.#question, other.#question))) as Contest;
  }
}
