// Saved rolls to and from roll lists, the text files that JDice and the `dice` command read.

import { Expression, RollList, type BadLine, type ListEntry } from "dicecore";
import { download } from "../page/download";
import { attempt, InputError, type Refusal } from "../rolls/refusal";
import { oneLine } from "../rolls/roll";
import { saved, type SavedRoll } from "../storage/records";
import type { Item } from "../storage/shelf";

/** The engine refuses anything longer, so no more than this and one byte need be read. */
const LIST_BYTES = 16 << 20;

export interface Report {
  file: string;
  added: readonly Item<SavedRoll>[];
  /** How many of its rolls were saved already. */
  known: number;
  badLines: readonly BadLine[];
  /** Why none of it could be read. */
  refusal: Refusal | null;
}

/** What two saved rolls share if they are the same. A list may indent a rule's lines differently. */
function keyOf({ name, notation }: SavedRoll): string {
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

function savedRollOf({ name, expression }: ListEntry): SavedRoll {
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
  const lines = saved.snapshot().items.map(({ value }) => {
    return textOf(value) ?? `${value.name ?? ""} = ${oneLine(value.notation)}`;
  });
  download("rolls.txt", lines.map((line) => `${line}\n`).join(""));
}

export async function importList(file: File): Promise<Report> {
  const nothing = { file: file.name, added: [], known: 0, badLines: [] };
  const bytes = await file
    .slice(0, LIST_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) return { ...nothing, refusal: { message: "the browser could not read it" } };
  const { value: list, refusal } = attempt(() => RollList.fromBytes(bytes));
  if (refusal) return { ...nothing, refusal };

  const known = new Set(saved.snapshot().items.map(({ value }) => keyOf(value)));
  const rolls = list.entries.map(savedRollOf);
  const fresh = rolls.filter((roll) => !known.has(keyOf(roll)));
  return {
    file: file.name,
    added: saved.add(fresh),
    known: rolls.length - fresh.length,
    badLines: list.badLines,
    refusal: null,
  };
}

/** Takes back the rolls that were loaded, except those that have been edited since. */
export function undoImports(reports: readonly Report[]): void {
  const untouched = reports.flatMap(({ added }) => added).filter((item) => saved.holds(item));
  saved.remove(untouched.map(({ id }) => id));
}
