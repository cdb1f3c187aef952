// Saved rolls as the lines of a roll list, the text file that JDice and the `dice` command read.

import { Expression, RollList } from "dicecore";
import { download } from "../page/download";
import { attempt, InputError } from "../rolls/refusal";
import { saved, type SavedRoll } from "../storage/records";
import { namedApart } from "./names";

function linesOf(notation: string): string[] {
  return notation.trim().split(/\r\n?|\n/);
}

/** What two saved rolls share if they are the same. */
export function keyOf({ name, notation }: SavedRoll): string {
  return JSON.stringify([name, linesOf(notation)]);
}

/** The ways in which a list might hold a roll, best first. */
function spellingsOf({ name, notation }: SavedRoll): [string, ...string[]] {
  const [head, lines] = [name === null ? "=" : `${name} =`, linesOf(notation)];
  if (lines.length > 1) return [[head, ...lines.map((line) => line && `  ${line}`)].join("\n")];
  // Without the bare `=`, the left side of `(2d6) = 7` would be taken for a name.
  return name === null ? [notation, `${head} ${notation}`] : [`${head} ${notation}`];
}

/** The text that reads back as just this roll, if there is one. */
function textOf(roll: SavedRoll): string | undefined {
  return spellingsOf(roll).find((text) => {
    // Straight below another roll, `+ d4` would be taken to go on with it.
    const list = attempt(() => RollList.parse(`0\n${text}`)).value;
    const [, read, ...others] = list ? rollsOf(list) : [];
    return read && others.length === 0 && keyOf(read) === keyOf(roll);
  });
}

/** The rolls of a list in order, with those whose notation is refused as they were typed. */
export function rollsOf({ entries, badLines }: RollList): SavedRoll[] {
  const good = entries.map(({ expression, typed, ...entry }) => {
    // Text with a `roll("Name")` is refused outside its list, so it is saved as it is written out.
    const standsAlone = typed !== null && attempt(() => Expression.parse(typed)).value;
    return { ...entry, notation: standsAlone ? typed : expression.text };
  });
  return [...good, ...badLines]
    .sort((one, other) => one.line - other.line)
    .flatMap(({ name, notation }) => (notation === null ? [] : { name, notation }));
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
  const lines = rolls.map((roll) => textOf(roll) ?? spellingsOf(roll)[0]);
  download("rolls.txt", lines.map((line) => `${line}\n`).join(""));
}
