// What people are shown of a value. The numbers behind a word and a symbol die are only indices.

import type { RolledDie, RollResult } from "dicecore";

/** A word, in quotes if it would otherwise be invisible. */
export function visible(word: string): string {
  return word.trim() ? word : `"${word}"`;
}

/** A result's word or, if it has none, its total. */
export function valueOf({ word, exact }: RollResult): string {
  return word === null ? exact : visible(word);
}

/** The symbols of a symbol die, or `null` for a numbered die. */
export function symbolsOf(die: RolledDie): string | null {
  return die.symbols?.join("+") ?? null;
}
