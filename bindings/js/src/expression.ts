import * as check from "./checks.js";
import { call, engine } from "./engine.js";
import { DiceError } from "./error.js";
import { checkInputs, type Inputs } from "./inputs.js";
import { Odds, readHistogram, readSummary, type Histogram, type Summary } from "./odds.js";
import type { Outcome, Total } from "./outcome.js";
import { readOutcome } from "./outcome-reader.js";
import { parsed } from "./parsed.js";
import { checkPart, type Part } from "./part.js";
import { rollWith, type FaceSource } from "./source.js";
import { tape } from "./tape.js";
import { readNote, readWrittenTerm, type Note, type WrittenTerm } from "./written.js";

/**
 * A line of notation, such as `4d6k3` or `2xd20+@hit; 2d6[fire]`. It never changes.
 *
 * A `number` that it gives is never a rounded integer: past 2^53 - 1 the call throws `overflow`.
 */
export class Expression {
  /** The notation as it was typed. Every `start` and `end` is a position in this text. */
  readonly text: string;
  /** The names of its variables, without their `@`, by first use. */
  readonly variables: readonly string[];
  /** How many results one roll gives: `4xd20` has four, and `d20; d6` has two. */
  readonly resultCount: number;
  /** What follows the `#`, without the spaces around it. */
  readonly comment: string | null;

  private constructor(notation: string) {
    this.text = check.text(notation, "notation");
    const { variables, resultCount, comment } = parsed(notation);
    this.variables = variables;
    this.resultCount = resultCount;
    this.comment = comment;
    Object.freeze(this);
  }

  /** Reads all of `notation`, or throws a `DiceError` that says where and why it cannot. */
  static parse(notation: string): Expression {
    return new Expression(notation);
  }

  /**
   * Respells notation that an earlier release rolled and this one refuses, so that a record of a
   * past roll keeps its dice and totals. Any other text comes back unchanged.
   */
  static upgrade(notation: string): string {
    return engine.expression_upgrade(check.text(notation, "notation"));
  }

  /**
   * Rolls a line that has one result, and gives its total. That of `d6/2` can be 2.5, and that of a
   * word is its index in `words()`.
   */
  roll(source: FaceSource, inputs?: Inputs): number {
    const checked = checkInputs(this.variables, inputs);
    return rollWith(source, (faces) => engine.expression_roll(this.#slot(), faces, checked));
  }

  /** Rolls any line, and gives each result's exact total, however large. */
  rollTotals(source: FaceSource, inputs?: Inputs): Total[] {
    const checked = checkInputs(this.variables, inputs);
    const pairs = rollWith(source, (faces) =>
      engine.expression_roll_totals(this.#slot(), faces, checked),
    );
    const totals: Total[] = [];
    for (let at = 0; at < pairs.length; at += 2) {
      totals.push({ numerator: pairs[at] as bigint, denominator: pairs[at + 1] as bigint });
    }
    return totals;
  }

  /** Rolls any line, and gives every die of it. It draws just what the other two forms draw. */
  rollOutcome(source: FaceSource, inputs?: Inputs): Outcome {
    const checked = checkInputs(this.variables, inputs);
    return readOutcome(
      rollWith(source, (faces) => engine.expression_roll_outcome(this.#slot(), faces, checked)),
    );
  }

  /**
   * The exact distribution of one result, whose index may be left out if there is no other. Past
   * the work limit it throws `too_complex`.
   */
  odds(resultIndex?: number, inputs?: Inputs): Odds {
    return this.#odds(undefined, resultIndex, inputs);
  }

  /**
   * The odds of a name, given without its `@`, that the `let`s at the start of a rule bind. For the
   * state of a loop, they are the odds of its last value. Any other name throws `unknown_name`.
   */
  oddsOf(name: string, resultIndex?: number, inputs?: Inputs): Odds {
    return this.#odds(check.text(name, "a name"), resultIndex, inputs);
  }

  /** The words that a result can be, or `null` if it is a number. Its total is an index here. */
  words(resultIndex?: number): readonly string[] | null {
    const index = this.#indexOf(resultIndex);
    const words = JSON.parse(engine.expression_words(this.#slot(), index)) as string[];
    return words.length > 0 ? words : null;
  }

  /** The mean and range of one result. Plain sums of any size have one, even without odds. */
  summary(resultIndex?: number, inputs?: Inputs): Summary {
    const index = this.#indexOf(resultIndex);
    const checked = checkInputs(this.variables, inputs);
    return readSummary(
      tape.open(call(() => engine.expression_summary(this.#slot(), index, checked))),
    );
  }

  /** Rolls the line `trials` times, and gives a histogram for each result. */
  simulate(seed: bigint | number, trials: number, inputs?: Inputs): Histogram[] {
    const [start, count] = [check.seed(seed), check.trials(trials)];
    const checked = checkInputs(this.variables, inputs);
    const text = call(() => engine.expression_simulate(this.#slot(), start, count, checked));
    return tape.open(text).list(readHistogram);
  }

  /**
   * Its dice terms, groups, chances, ranges, deals, other labelled values and bindings. Each follows
   * those inside it.
   */
  terms(): WrittenTerm[] {
    return tape.open(call(() => engine.expression_terms(this.#slot()))).list(readWrittenTerm);
  }

  /** Each label once, in the order of its first term. */
  labels(): string[] {
    return JSON.parse(engine.expression_labels(this.#slot())) as string[];
  }

  /** The names that its `let`s bind, without their `@`, in the order of `terms()`. None is listed twice. */
  names(): string[] {
    return JSON.parse(engine.expression_names(this.#slot())) as string[];
  }

  /** Warnings about parts of the text that often mean something else. There are at most 16. */
  notes(): Note[] {
    return tape.open(engine.expression_notes(this.#slot())).list(readNote);
  }

  /** Puts `value` in each place of a variable, which is given without its `@`. Each is a new roll. */
  substitute(variable: string, value: Expression | string): Expression {
    const [name, text] = [check.text(variable, "a variable's name"), textOf(value)];
    return composed(() => engine.expression_substitute(this.#slot(), name, text));
  }

  /** Adds `rider` to the total, and rolls it last. In a chain of `let`s, it is added to the body. */
  plus(rider: Expression | string): Expression {
    const text = textOf(rider);
    return composed(() => engine.expression_plus(this.#slot(), text));
  }

  /** Replaces the part with `outer`, in which it is `@it`. A label's total is wrapped once. */
  wrap(outer: Expression | string, part?: Part): Expression {
    const [checked, text] = [checkPart(part), textOf(outer)];
    return composed(() => engine.expression_wrap(this.#slot(), checked, text));
  }

  /**
   * Gives each dice term of the part so many `more` dice, or fewer if that is negative. Dice that
   * decide something, such as those of a condition, are left alone.
   */
  addDice(more: number, part?: Part): Expression {
    const [count, checked] = [
      check.integer(more, "the number of dice", check.I64),
      checkPart(part),
    ];
    return composed(() => engine.expression_add_dice(this.#slot(), checked, count));
  }

  /** Rolls each dice term of the part so many `times`, as a critical hit does: twice `2d6+3` is `4d6+3`. */
  multiplyDice(times: number, part?: Part): Expression {
    const [factor, checked] = [check.u32(times, "the number of times"), checkPart(part)];
    return composed(() => engine.expression_multiply_dice(this.#slot(), checked, factor));
  }

  /** Gives each dice term of the part one or more modifiers, such as `r<=2` or `kh`. */
  addModifier(modifier: string, part?: Part): Expression {
    const [text, checked] = [check.text(modifier, "a modifier"), checkPart(part)];
    return composed(() => engine.expression_add_modifier(this.#slot(), checked, text));
  }

  /** Rounds each total down, in its rolls and in its odds. */
  floored(): Expression {
    return composed(() => engine.expression_floored(this.#slot()));
  }

  /** The tidy notation of one result, without its repeat, or `null` past the last. */
  resultNotation(index: number): string | null {
    const checked = check.u32(index, "an index");
    return engine.expression_result_notation(this.#slot(), checked) ?? null;
  }

  /** A tidy form that parses to the same roll. */
  toString(): string {
    return engine.expression_print(this.#slot());
  }

  /** Its `text`, so that `JSON.stringify` saves the expression. */
  toJSON(): string {
    return this.text;
  }

  /** Ask for it last, since checking another argument may run the caller's code. */
  #slot(): number {
    return parsed(this.text).slot;
  }

  #odds(name: string | undefined, resultIndex?: number, inputs?: Inputs): Odds {
    const index = this.#indexOf(resultIndex);
    return new Odds(this.text, index, name, checkInputs(this.variables, inputs));
  }

  #indexOf(resultIndex: number | undefined): number {
    if (resultIndex !== undefined) return check.u32(resultIndex, "a result's index");
    if (this.resultCount === 1) return 0;
    throw new DiceError({
      kind: "several_results",
      message: `this line has ${String(this.resultCount)} results, and none was chosen`,
      hint: "give the index of one",
    });
  }
}

function composed(edit: () => string): Expression {
  return Expression.parse(call(edit));
}

function textOf(roll: unknown): string {
  if (roll instanceof Expression) return roll.text;
  if (typeof roll !== "string") throw check.wrongType("a roll", "an Expression or a string", roll);
  return roll;
}
