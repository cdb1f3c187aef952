// One figure of each roll, for each value of a variable. This runs in the worker.

import type { Total } from "dicecore";
import { calculate, readValue, spell } from "../rolls/numbers";
import { attempt, InputError, type Refusal } from "../rolls/refusal";
import type { Variables } from "../rolls/roll";
import { visible } from "../rolls/values";
import { chanceOfAtLeast, requireAlike, spreadOf, type Spread, type Subject } from "./spread";
import type { Range } from "./study";

const MOST_VALUES = 201;
const ESTIMATE_MILLISECONDS = 4000;

interface Curve extends Pick<Subject, "title" | "letter"> {
  /** The word whose chance it is, if the roll gives words. */
  word: string | null;
  /** One for each value. It is `null` where the roll is refused. */
  figures: (number | null)[];
}

export interface Sweep {
  kind: "sweep";
  name: string;
  values: string[];
  measure: "mean" | "at least" | "success" | "words";
  curves: Curve[];
  isEstimate: boolean;
  /** Why the first missing figure is missing. */
  gap: Refusal | null;
}

type Point = Pick<Spread, "words" | "isTest" | "trials" | "mean"> & { atLeast: number };

function numberOf(text: string, what: string): Total {
  const { value, refusal } = attempt(() => readValue("value", text));
  if (refusal) throw new InputError(`${what} must be a number`, refusal.hint);
  return value;
}

function valuesOf(range: Range): string[] {
  const from = numberOf(range.from, "the start of a sweep");
  const to = numberOf(range.to, "the end of a sweep");
  const step = numberOf(range.step?.trim() || "1", "the step of a sweep");
  if (step.numerator <= 0n) throw new InputError("the step of a sweep must be above 0");
  const steps = calculate("floor((@to - @from) / @step)", { from, to, step }).numerator;
  if (steps < 0n) throw new InputError("a sweep goes from its lower value to its higher");
  if (steps >= MOST_VALUES) {
    throw new InputError(
      `a sweep is limited to ${MOST_VALUES} values`,
      "take a larger step, or use the `dice` command",
    );
  }
  return Array.from({ length: Number(steps) + 1 }, (_, index) =>
    spell(calculate("@from + @index*@step", { from, index, step })),
  );
}

function curvesOf(
  { title, letter }: Subject,
  points: (Point | null)[],
  figure: "mean" | "atLeast",
): Curve[] {
  const words = points.find((point) => point?.words)?.words;
  if (!words)
    return [{ title, letter, word: null, figures: points.map((point) => point?.[figure] ?? null) }];
  return words.map(({ word }, index) => ({
    title,
    letter,
    word: visible(word),
    figures: points.map((point) => point?.words?.[index]?.chance ?? null),
  }));
}

/** It gives means or, with a `target`, the chances of reaching that. It throws if it finds no figure. */
export function sweep(
  subjects: readonly Subject[],
  variables: Variables,
  range: Range,
  target: number | null,
): Sweep {
  const [values, gaps]: [string[], Refusal[]] = [valuesOf(range), []];
  const milliseconds = ESTIMATE_MILLISECONDS / values.length / subjects.length;
  const pointOf = (subject: Subject, value: string): Point | null => {
    const given = { ...variables, [range.name]: value };
    const { value: spread, refusal } = attempt(() => spreadOf(subject, given, milliseconds));
    if (spread) {
      const { words, isTest, trials, mean } = spread;
      return {
        words,
        isTest,
        trials,
        mean,
        atLeast: chanceOfAtLeast(spread, target ?? 0),
      };
    }
    if (refusal.kind === "missing_variable") throw new InputError(refusal.message);
    gaps.push({
      message: `${subjects.length > 1 ? `in roll ${subject.letter} ` : ""}with \`@${range.name}\` at ${value}, ${refusal.message}`,
    });
    return null;
  };
  const points = subjects.map((subject) => values.map((value) => pointOf(subject, value)));
  const [found, [gap = null]] = [points.flat().filter((point) => point !== null), gaps];
  if (found.length === 0) throw new InputError(gap?.message ?? "there is nothing to sweep");
  requireAlike(found);

  // The mean of a test is its chance to succeed.
  const numbers = found.every(({ isTest }) => isTest)
    ? "success"
    : target === null
      ? "mean"
      : "at least";
  const figure = numbers === "at least" ? "atLeast" : "mean";
  return {
    kind: "sweep",
    name: range.name,
    values,
    measure: found[0]?.words ? "words" : numbers,
    curves: subjects.flatMap((subject, index) => curvesOf(subject, points[index] ?? [], figure)),
    isEstimate: found.some(({ trials }) => trials !== null),
    gap,
  };
}

/** The stretches of values over which the same rolls are highest, or lowest. */
export function leadersOf(
  { values, curves }: Sweep,
  isLowest: boolean,
): { letters: string[]; from: string; to: string }[] {
  const stretches: ReturnType<typeof leadersOf> = [];
  values.forEach((value, index) => {
    const figures = curves.map(({ figures }) => {
      const figure = figures[index] ?? null;
      return figure === null ? -Infinity : isLowest ? -figure : figure;
    });
    const top = Math.max(...figures);
    // Figures that are equal in truth may differ in their last digits.
    const letters = curves
      .filter((_, curve) => top - (figures[curve] ?? -Infinity) <= Math.abs(top) * 1e-11)
      .map(({ letter }) => letter);
    const last = stretches.at(-1);
    if (last?.letters.join() === letters.join()) last.to = value;
    else stretches.push({ letters, from: value, to: value });
  });
  return stretches.filter(({ letters }) => letters.length > 0);
}
