// Keeps the names of saved rolls apart, so that an exported list can be rolled by name.

import { saved, type SavedRoll } from "../storage/records";
import type { Item } from "../storage/shelf";

/** What names share if the `dice` command takes one for the other. */
export function nameKey(name: string): string {
  return name.trim().replace(/\s+/g, " ").toUpperCase().normalize();
}

/** Each saved roll that has a name, by its key. */
export function savedByName(): Map<string, Item<SavedRoll>> {
  const { items } = saved.snapshot();
  return new Map(
    items.flatMap((item) => (item.value.name === null ? [] : [[nameKey(item.value.name), item]])),
  );
}

/** The other saved roll that has this name, if there is one. */
export function namesakeOf(name: string | null, ownId?: string): Item<SavedRoll> | undefined {
  const isAlike = ({ id, value }: Item<SavedRoll>): boolean =>
    id !== ownId && name !== null && value.name !== null && nameKey(value.name) === nameKey(name);
  return saved.snapshot().items.find(isAlike);
}

/** The rolls, with a number after each name that is `taken` or that an earlier one of them has. */
export function namedApart(
  rolls: readonly SavedRoll[],
  taken: Iterable<string> = savedByName().keys(),
): SavedRoll[] {
  const used = new Set(taken);
  const wanted = new Set(rolls.flatMap(({ name }) => (name === null ? [] : nameKey(name))));
  const lastNumbers = new Map<string, number>();
  return rolls.map(({ name, notation }) => {
    if (name === null) return { name, notation };
    let [free, number] = [name, lastNumbers.get(nameKey(name)) ?? 1];
    while (used.has(nameKey(free)) || (free !== name && wanted.has(nameKey(free))))
      free = `${name} (${++number})`;
    lastNumbers.set(nameKey(name), number);
    used.add(nameKey(free));
    return { name: free, notation };
  });
}

/** The roll as it was before `namedApart` gave it a number. */
export function unnumbered({ name, notation }: SavedRoll): SavedRoll {
  return { name: name?.replace(/ \(\d+\)$/, "") ?? null, notation };
}
