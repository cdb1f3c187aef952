// Saving and deleting a roll. An Undo never overwrites what was done after it.

import type { Notice, Notify } from "../page/Toast";
import { saved, type SavedRoll } from "../storage/records";
import type { Item } from "../storage/shelf";
import { namedApart, namesakeOf } from "./names";

function undoable(verb: string, { value }: Item<SavedRoll>, undo: () => void): Notice {
  const content = (
    <>
      {verb} <bdi>{value.name ?? value.notation}</bdi>.
    </>
  );
  return { content, undo };
}

function addApart(roll: SavedRoll): string | undefined {
  return saved.add(namedApart([roll]))[0]?.id;
}

/** Saves `roll` as a new one or over `edited`, and in the place of `replaced`. It gives its id. */
export function save(
  roll: SavedRoll,
  edited: Item<SavedRoll> | null,
  replaced: Item<SavedRoll> | undefined,
  notify: Notify,
): string | undefined {
  // An edited roll keeps its id, so that what follows it goes on doing so.
  const place = edited && (!replaced || saved.holds(edited)) ? edited : replaced;
  if (!place) return addApart(roll);
  if (!saved.replace(place, roll)) {
    notify({ content: "Another tab changed that roll meanwhile, so yours is saved as a new one." });
    return addApart(roll);
  }
  if (replaced) {
    if (place !== replaced) saved.remove([replaced.id]);
    const undo = (): void => {
      const isPutBack = saved.replace({ id: place.id, value: roll }, place.value);
      if (place !== replaced) restore(replaced);
      else if (!isPutBack) addApart(replaced.value);
    };
    notify(undoable("Replaced", replaced, undo));
  }
  return place.id;
}

function restore({ id, value }: Item<SavedRoll>): boolean {
  const [apart = value] = namesakeOf(value.name, id) ? namedApart([value]) : [];
  return saved.fill([{ id, value: apart }]) > 0;
}

export function remove(item: Item<SavedRoll>, notify: Notify): void {
  saved.remove([item.id]);
  const undo = (): void => {
    if (!restore(item)) notify({ content: "Another tab has brought that roll back already." });
  };
  notify(undoable("Deleted", item, undo));
}
