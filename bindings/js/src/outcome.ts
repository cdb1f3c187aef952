// What a roll gave. It is plain data, so it survives JSON and `postMessage`.

/** An exact total in lowest terms. The denominator is 1 for a whole number, and never below 1. */
export interface Total {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/** Every result, term, die and face of one roll. */
export interface Outcome {
  /** One for each item and repeat of the line. */
  readonly results: readonly [RollResult, ...RollResult[]];
  /** The expression's text. Every `start` and `end` is a position in it. */
  readonly text: string;
  /** The value that each of the expression's variables had. */
  readonly variables: readonly VariableValue[];
  /** Every face in draw order, as an array of faces supplies them. */
  readonly draws: readonly number[];
  /** The `index` of each die that `rerollOutcome` threw again, ascending. */
  readonly thrownAgain: readonly number[];
}

/** The value that a variable had in a roll. */
export interface VariableValue {
  /** The name, without its `@`. */
  readonly name: string;
  /** A whole number or a reduced fraction: `"5/4"`. */
  readonly exact: string;
}

/** One total, with the terms that made it. */
export interface RollResult {
  /** Its tidy notation, without the repeat. */
  readonly notation: string;
  /** For a word, this is its index in the expression's `words()`. Show people the word. */
  readonly total: number;
  /** The total as a whole number or a reduced fraction: `"5/2"`. */
  readonly exact: string;
  /** The result, if it is a word. */
  readonly word: string | null;
  /** One line, such as `4d6k3 (~1~, 3, 5, 6) = 14`. */
  readonly description: string;
  /** Where it begins in the expression's text, after any repeat, in UTF-16 units. */
  readonly start: number;
  readonly end: number;
  /** How much of the total came from each label, in the order in which they were rolled. */
  readonly labels: readonly LabelTotal[];
  /** One for each binding that ran, in order. A loop binds its names again in every pass. */
  readonly names: readonly NameValue[];
  /** In the order in which they were rolled. A term follows those inside it. */
  readonly terms: readonly Term[];
}

/** The value that a rule gave to a name. Symbol dice have neither `exact` nor `word`. */
export interface NameValue {
  /** The name, without its `@`. */
  readonly name: string;
  /** A whole number or a reduced fraction, if the value is a number. */
  readonly exact: string | null;
  /** The value, if it is a word. */
  readonly word: string | null;
}

/** A label's share of a total, carried through the arithmetic around it. */
export interface LabelTotal {
  readonly label: string;
  /** It is `null`, as is `exact`, only if the share overflows a fraction of 64-bit integers. */
  readonly total: number | null;
  readonly exact: string | null;
}

/**
 * A pool of `dice`, a `group` such as `{d6,d8}kh`, an `entry` of a group, or any other `value` that
 * has a label. A rule adds each `binding` of a name, each use of a name or `variable`, each
 * `condition` that it tested, the `branch` or row that it took, each `pass` of a loop or a `repeat`,
 * and each `reader` of a pool. A `chance` and a `between` have one die each, and a `deal` has one for
 * each card. Later releases may add kinds.
 */
export type TermKind =
  | "dice"
  | "group"
  | "entry"
  | "value"
  | "binding"
  | "variable"
  | "condition"
  | "branch"
  | "pass"
  | "reader"
  | "chance"
  | "between"
  | "deal"
  | (string & {});

/** A part of a result that has a subtotal of its own. */
export interface Term {
  readonly kind: TermKind;
  /** Its notation as typed, without its label. */
  readonly text: string;
  /** Where `text` begins in the expression's text, in UTF-16 units. */
  readonly start: number;
  readonly end: number;
  readonly label: string | null;
  /** How many sides its dice have, or how many cards its deck has. Zero for a kind with no dice. */
  readonly sides: number;
  /** Its own value, before any arithmetic around it. Zero unless `isNumber`. */
  readonly subtotal: number;
  /** The subtotal as a whole number or a reduced fraction. */
  readonly exact: string;
  /** Its value, if that is a word. */
  readonly word: string | null;
  /** The name that it binds, without its `@`, if it is a binding. */
  readonly name: string | null;
  /** The index in the result's `terms` of the term that it stands inside. */
  readonly parent: number | null;
  /** Whether its value is a number, and neither a word nor symbol dice. */
  readonly isNumber: boolean;
  /** Whether its dice have listed faces (`dF`, `d{1,1,2}`) and are not numbered from 1. */
  readonly isCustom: boolean;
  /** Whether its subtotal is successes less failures, and not a sum. */
  readonly isCount: boolean;
  /** Whether an odd number of minus signs apply to it. */
  readonly isSubtracted: boolean;
  /** Whether it is, or is inside, a dropped entry or an argument that lost a `min`, `max` or `clamp`. */
  readonly isDropped: boolean;
  /** Whether it is an entry that its group counted. */
  readonly isSuccess: boolean;
  /** Whether it is an entry that its group's `f` subtracted. */
  readonly isFailure: boolean;
  /** As they joined the pool, or as `s` sorted them. Only `dice`, `chance`, `between` and `deal` have any. */
  readonly dice: readonly RolledDie[];
}

/**
 * What part a die played. Its value `adds` to the total or `subtracts` from it; or it `counts_for` or
 * `counts_against` the total, alone or with the other dice of its entry; or it only `decides` something,
 * such as a comparison, a row or a number of dice. It is `unused` if it was dropped, or if a count or a
 * reader passed it over. Later releases may add roles.
 */
export type Role =
  "adds" | "subtracts" | "counts_for" | "counts_against" | "decides" | "unused" | (string & {});

/** One die of a term. */
export interface RolledDie {
  /** Its place among all the dice of the outcome, from 0, by which `rerollOutcome` chooses it. */
  readonly index: number;
  /**
   * What it is worth after rerolls, explosions and clamps. For a symbol die, its side's number. For a
   * `between` or a card, show this and not its `faces`, which count from 1.
   */
  readonly value: number;
  /** The value as text. */
  readonly exact: string;
  /** How many sides it has. For a card, that is how many cards were left. */
  readonly sides: number;
  /** What a symbol die shows, which is empty on a blank face. It is `null` for a numbered die. */
  readonly symbols: readonly string[] | null;
  /** What part it played. A die that a name uses in several ways has the first that applies. */
  readonly role: Role;
  /** Every face that it showed: those that were rerolled, the one that stood, then its chain. */
  readonly faces: readonly Face[];
  /** Whether its first face was replaced. */
  readonly isRerolled: boolean;
  /** Whether it drew another face, for its own chain or for an extra die. */
  readonly isExploded: boolean;
  /** Whether `rerollOutcome` threw it again. */
  readonly isThrownAgain: boolean;
  /** Whether another die's explosion added it to the pool. */
  readonly isExtra: boolean;
  /** Whether `min` or `max` changed its value. */
  readonly isClamped: boolean;
  /** Whether it counts: neither it nor its term was dropped. */
  readonly isKept: boolean;
  /** Whether a keep or drop of its own term left it out. */
  readonly isDropped: boolean;
  /** Whether its term counted it, or its `chance` came true. */
  readonly isSuccess: boolean;
  /** Whether its term's `f` subtracted it. */
  readonly isFailure: boolean;
  /** Whether the face that stood after any rerolls is the die's highest: a natural 20. */
  readonly isNaturalHighest: boolean;
  /** Whether the face that stood after any rerolls is the die's lowest: a natural 1. */
  readonly isNaturalLowest: boolean;
}

/** One face that a die showed. */
export interface Face {
  /** The number on the face, before any penetration or clamp. */
  readonly value: number;
  /** The value as text. */
  readonly exact: string;
  /** Whether the next face replaced it. */
  readonly isRerolled: boolean;
  /** Whether it made the die explode. */
  readonly isExploded: boolean;
}
