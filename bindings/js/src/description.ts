import { call, engine } from "./engine.js";
import { checkReplay, type Replay } from "./replay.js";
import { tape } from "./tape.js";

/** What a piece of a description is. Later releases may add kinds: show those as their text. */
export type PieceKind =
  | "space"
  | "line_break"
  | "punctuation"
  | "delimiter"
  | "operator"
  | "function"
  | "number"
  | "dice"
  | "modifier"
  | "variable"
  | "name"
  | "label"
  | "word"
  | "symbol"
  | "face"
  | "value"
  | "total"
  | "rerolled"
  | "exploded"
  | "thrown_again"
  | "success"
  | "failure"
  | "drop_start"
  | "drop_end"
  | "yes"
  | "no"
  | "and"
  | "or"
  | "not"
  | "in"
  | "picks"
  | "row"
  | "else"
  | "repeat"
  | "pass"
  | "omitted"
  | (string & {});

/** One piece of a result's description. It is plain data. */
export interface Piece {
  readonly kind: PieceKind;
  /** The text of a label, word or symbol is the user's own, so never write it into a page as HTML. */
  readonly text: string;
  /** The number that it stands for, such as a face, a total or the value of a variable. */
  readonly value: number | null;
  /** The value as a whole number or a reduced fraction. */
  readonly exact: string | null;
  /** The index in the result's `terms` of the innermost term that it belongs to. */
  readonly term: number | null;
  /** The `index` of the die that it shows or marks. */
  readonly die: number | null;
}

/**
 * The pieces of each result's `description`, for a log that colours or translates it. With `inSteps`,
 * each step of a rule has a line of its own, and the total is left out.
 */
export function describeOutcome(
  outcome: Replay,
  options?: { readonly inSteps?: boolean | undefined },
): Piece[][] {
  const checked = checkReplay(outcome);
  const text = call(() => engine.outcome_describe(checked, options?.inSteps === true));
  return tape.open(text).list(() => tape.list(readPiece));
}

function readPiece(): Piece {
  return {
    kind: tape.kind(),
    text: tape.text(),
    value: tape.numberOrNull(),
    exact: tape.exactOrNull(),
    term: tape.numberOrNull(),
    die: tape.numberOrNull(),
  };
}
