// Saved rolls as the lines of a roll list, the text file that JDice and the `dice` command read.

import { Expression, RollList, type ListEntry } from "dicecore";
import { download } from "../page/download";
import { attempt, InputError } from "../rolls/refusal";
import { oneLine } from "../rolls/roll";
import { saved, type SavedRoll } from "../storage/records";
import { namedApart } from "./names";

/** What two saved rolls share if they are the same. A list may indent a rule's lines differently. */
export function keyOf({ name, notation }: SavedRoll): string {
  return JSON.stringify([name, oneLine(notation)]);
}

/** The ways in which a list might hold a roll, best first. */
function spellingsOf({ name, notation }: SavedRoll): string[] {
  const line = oneLine(notation);
  // Without the bare `=`, the left side of `(2d6) = 7` would be taken for a name.
  if (name === null) return [line, `= ${line}`];
  if (line === notation) return [`${name} = ${line}`];
  const lines = notation.split(/\r\n?|\n/).map((line) => `  ${line}`);
  return [[`${name} =`, ...lines].join("\n"), `${name} = ${line}`];
}

/** The text that reads back as just this roll, if there is one. */
function textOf(roll: SavedRoll): string | undefined {
  return spellingsOf(roll).find((text) => {
    const [entry, ...others] = attempt(() => RollList.parse(text)).value?.entries ?? [];
    return entry && others.length === 0 && keyOf(savedRollOf(entry)) === keyOf(roll);
  });
}

export function savedRollOf({ name, expression }: ListEntry): SavedRoll {
  return { name, notation: expression.text };
}

/** Tidies what was typed. It throws unless the roll is good and would survive an export. */
export function checked(name: string, notation: string): SavedRoll {
  const roll = { name: name.trim() || null, notation: notation.trim() };
  Expression.parse(roll.notation);
  if (textOf(roll) === undefined) {
    throw new InputError("a roll list could not hold this name: leave out any `=`, `[` or `#`");
  }
  return roll;
}

export function exportList(): void {
  // The first release could save two rolls under one name.
  const rolls = namedApart(
    saved.snapshot().items.map(({ value }) => value),
    [],
  );
  const lines = rolls.map(
    (roll) => textOf(roll) ?? `${roll.name ?? ""} = ${oneLine(roll.notation)}`,
  );
  download("rolls.txt", lines.map((line) => `${line}\n`).join(""));
}
