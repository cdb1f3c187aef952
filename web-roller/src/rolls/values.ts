// What people are shown of a value. The numbers behind a word and a symbol die are only indices.

import type { RolledDie, RollResult, Term } from "dicecore";

/** A word, in quotes if it would otherwise be invisible. */
export function visible(word: string): string {
  return word.trim() ? word : `"${word}"`;
}

/** A result's word or, if it has none, its total. */
export function valueOf({ word, exact }: RollResult): string {
  return word === null ? exact : visible(word);
}

/**
 * What a die shows in place of its face: its symbols, the answer of a chance, or the number of a range
 * or a card. It is `null` for a die that simply shows its faces.
 */
export function meaningOf(die: RolledDie, { kind }: Term): string | null {
  if (die.symbols) return die.symbols.join("+");
  if (kind === "chance") return die.isSuccess ? "yes" : "no";
  return kind === "dice" ? null : die.exact;
}
