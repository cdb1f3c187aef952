import { DiceRng, Expression, type Outcome } from "dicecore";
import { readValue, spell } from "./numbers";
import { attempt, InputError } from "./refusal";

/** The text of each variable's field. */
export type Variables = Readonly<Record<string, string>>;

/** All that a roll depends on. History and links keep only this, and the engine replays it. */
export interface Roll {
  readonly name: string | null;
  readonly notation: string;
  readonly variables: Variables;
  readonly seed: string;
  /** Some of its values were not the user's own, but came with a link or an example. */
  readonly borrowed?: true;
}

function seedOf(text: string): bigint {
  const digits = text.trim().replace("−", "-");
  if (!/^[+-]?\d+$/.test(digits)) throw new InputError("a seed must be a whole number");
  return BigInt(digits);
}

/** The one spelling of a value that is stored and linked: `+07` is `7`, and `5/4` is `1.25`. Other text is trimmed. */
function tidied(text: string): string {
  return attempt(() => spell(readValue("value", text))).value ?? text.trim();
}

export function generatorOf(seed: string): DiceRng {
  return DiceRng.fromSeed(seedOf(seed));
}

/** Those of `variables` that have a value and one of these names, in the order of the names. */
export function only(names: readonly string[], variables: Variables): Variables {
  const given = new Map(Object.entries(variables));
  const used = names.map((name) => [name, tidied(given.get(name) ?? "")] as const);
  return Object.fromEntries(used.filter(([, text]) => text !== ""));
}

/** Those of `variables` whose values are not the ones in `others`. */
export function differing(variables: Variables, others: Variables): Variables {
  const known = new Map(Object.entries(only(Object.keys(variables), others)));
  return Object.fromEntries(
    Object.entries(variables).filter(([name, text]) => known.get(name) !== text),
  );
}

export function isSameRoll(a: Roll, b: Roll): boolean {
  const text = (roll: Roll): string =>
    JSON.stringify([roll.name, roll.notation, roll.variables, roll.seed]);
  return text(a) === text(b);
}

const outcomes = new WeakMap<Roll, Outcome>();

/** The dice of `dice --seed SEED NOTATION`. It throws if the roll is refused. */
export function outcomeOf(roll: Roll): Outcome {
  const outcome =
    outcomes.get(roll) ??
    Expression.parse(roll.notation).rollOutcome(generatorOf(roll.seed), {
      variables: roll.variables,
    });
  outcomes.set(roll, outcome);
  return outcome;
}

/** A breakdown of more dice or results than this takes long enough to be felt. */
const LARGE = 2000;

const sizes = new WeakMap<Roll, number>();

/** Its dice or its results, whichever are more. Rolling the totals alone is always quick. */
function sizeOf(roll: Roll): number {
  const { value: size } = attempt(() => {
    const rng = generatorOf(roll.seed);
    const totals = Expression.parse(roll.notation).rollTotals(rng, { variables: roll.variables });
    return Math.max(totals.length, Number(rng.drawCount));
  });
  return size ?? 0;
}

/** Whether `outcomeOf` would hold up the page. The history asks at every keystroke. */
export function isSlowToReplay(roll: Roll): boolean {
  if (outcomes.has(roll)) return false;
  const size = sizes.get(roll) ?? sizeOf(roll);
  sizes.set(roll, size);
  return size > LARGE;
}

/** A roll as it is kept, from what was typed or linked. It throws if the roll is refused. */
export function checkedRoll({ name, notation, variables, seed }: Roll, own: Variables): Roll {
  const used = only(Expression.parse(notation).variables, variables);
  const isOwn = Object.keys(differing(used, own)).length === 0;
  const roll: Roll = {
    name,
    notation,
    variables: used,
    seed: String(seedOf(seed)),
    ...(!isOwn && { borrowed: true }),
  };
  outcomeOf(roll);
  return roll;
}

/** Notation for a place that has one line. Run together, a rule's comments would hide the rest. */
export function oneLine(notation: string): string {
  if (!/[\r\n]/.test(notation)) return notation;
  return attempt(() => String(Expression.parse(notation))).value ?? notation;
}

/** Its name or, failing that, its comment. */
export function titleOf(roll: Roll): string | null {
  return roll.name ?? (Expression.parse(roll.notation).comment || null);
}
