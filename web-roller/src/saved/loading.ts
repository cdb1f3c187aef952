// Adds the rolls of a file to the saved ones, and takes them back.

import { RollList, type BadLine } from "dicecore";
import { bytesOfFile, UNREADABLE } from "../page/upload";
import { attempt, type Refusal } from "../rolls/refusal";
import { oneLine } from "../rolls/roll";
import { saved, type SavedRoll } from "../storage/records";
import type { Item } from "../storage/shelf";
import { keyOf, rollsOf } from "./list";
import { namedApart, nameKey, savedByName, unnumbered } from "./names";

/** A roll that a file put among the saved ones, and the roll that it replaced, if any. */
interface Loaded {
  item: Item<SavedRoll>;
  before?: SavedRoll;
}

export interface Report {
  file: string;
  loaded: readonly Loaded[];
  /** How many of its rolls were saved already. */
  known: number;
  /** Rolls whose names are taken. They wait for the user's choice. */
  clashing: readonly SavedRoll[];
  badLines: readonly BadLine[];
  /** Why none of it could be read. */
  refusal: Refusal | null;
}

/** The files that were picked or dropped together. */
export type Load = readonly Report[];

/** Among the bytes of a picture, a few short lines happen to be notation. */
function isBinary({ entries, badLines }: RollList): boolean {
  return badLines.length > entries.length && badLines.some(({ text }) => text.includes("\0"));
}

/** The keys that those of a file's `rolls` have which are saved already. */
function knownKeys(rolls: readonly SavedRoll[], taken: ReadonlySet<string>): Set<string> {
  const listed = new Set(rolls.map(keyOf));
  const aliasesOf = (roll: SavedRoll): SavedRoll[] => {
    const plain = unnumbered(roll);
    // `Attack (2)` may be this file's `Attack`, kept beside another when it was last loaded.
    const isStandIn = taken.has(nameKey(plain.name ?? "")) && !listed.has(keyOf(roll));
    return [roll, { ...roll, notation: oneLine(roll.notation) }, isStandIn ? plain : roll];
  };
  return new Set(saved.snapshot().items.flatMap(({ value }) => aliasesOf(value).map(keyOf)));
}

export async function load(file: File): Promise<Report> {
  const nothing = { file: file.name, loaded: [], known: 0, clashing: [], badLines: [] };
  const bytes = await bytesOfFile(file);
  if (!bytes) return { ...nothing, refusal: UNREADABLE };
  const { value: list, refusal } = attempt(() => RollList.fromBytes(bytes));
  if (refusal) return { ...nothing, refusal };
  if (file.type.startsWith("image/") || isBinary(list)) {
    const hint = "choose a text file with lines like `Fireball = 8d6`";
    return {
      ...nothing,
      refusal: { message: "this is a picture or other data, not a roll list", hint },
    };
  }

  const rolls = rollsOf(list);
  const taken = new Set(savedByName().keys());
  const known = knownKeys(rolls, taken);
  const [fresh, clashing]: [SavedRoll[], SavedRoll[]] = [[], []];
  for (const roll of rolls) {
    const [key, name] = [keyOf(roll), roll.name === null ? null : nameKey(roll.name)];
    if (!known.has(key)) (name !== null && taken.has(name) ? clashing : fresh).push(roll);
    known.add(key);
    if (name !== null) taken.add(name);
  }
  return {
    file: file.name,
    loaded: saved.add(fresh).map((item) => ({ item })),
    known: rolls.length - fresh.length - clashing.length,
    clashing,
    badLines: list.badLines,
    refusal: null,
  };
}

/** Whether a choice or a replaced roll would be lost with this report. */
export function isUnfinished({ clashing, loaded }: Report): boolean {
  return clashing.length > 0 || loaded.some(({ before }) => before);
}

/** Adds the clashing rolls under numbered names. */
export function keepBoth(report: Report): Report {
  const added = saved.add(namedApart(report.clashing)).map((item) => ({ item }));
  return { ...report, clashing: [], loaded: [...report.loaded, ...added] };
}

/** Puts each clashing roll in the place of its namesake. One whose place is not free is added. */
export function replaceNamesakes(report: Report): Report {
  const namesakes = savedByName();
  const [replaced, rest]: [Loaded[], SavedRoll[]] = [[], []];
  for (const value of report.clashing) {
    const key = nameKey(value.name ?? "");
    const namesake = namesakes.get(key);
    if (namesake) replaced.push({ item: { id: namesake.id, value }, before: namesake.value });
    else rest.push(value);
    namesakes.delete(key);
  }
  saved.put(replaced.map(({ item }) => item));
  return keepBoth({ ...report, clashing: rest, loaded: [...report.loaded, ...replaced] });
}

/** Takes back the rolls that were loaded, except those that have been edited since. */
export function undoLoading(reports: Load): void {
  const left = new Set(reports.flatMap(({ loaded }) => loaded));
  const isUntouched = ({ item }: Loaded): boolean => saved.holds(item);
  // One file may have replaced what another loaded, so each round can uncover more.
  for (let round = 0; round <= reports.length; round++) {
    const due = [...left].filter(isUntouched);
    saved.put(due.flatMap(({ item, before }) => (before ? [{ id: item.id, value: before }] : [])));
    for (const one of due) if (one.before) left.delete(one);
  }
  const added = [...left].filter((one) => !one.before && isUntouched(one));
  saved.remove(added.map(({ item }) => item.id));
}
