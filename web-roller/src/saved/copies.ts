// A saved roll that was put in the box or on the chart. Until it is edited there, it follows the
// original, so that old dice are never rolled under a name that now means others.

import { saved, type SavedRoll } from "../storage/records";
import type { Item } from "../storage/shelf";
import { namesakeOf } from "./names";

export interface Copy extends SavedRoll {
  /**
   * It follows the saved roll with this id or, failing that, the one with its name. Text that was typed
   * or came with a link follows nothing.
   */
  readonly follows?: { readonly id: string | null };
}

/** It loses its name if a saved roll has that name and other dice, which it might be taken for. */
export function copyOf({ name, notation }: SavedRoll): Copy {
  const isSame = ({ value }: Item<SavedRoll>): boolean =>
    value.name === name && value.notation === notation;
  const same = saved.snapshot().items.find(isSame);
  if (!same && namesakeOf(name)) return { name: null, notation };
  return { name, notation, follows: { id: same?.id ?? null } };
}

/** The copy with any change that has since been made to its original, in any tab. */
export function upToDate<T extends Copy>(copy: T, items: readonly Item<SavedRoll>[]): T {
  const { follows, name, notation } = copy;
  const now = follows && (items.find(({ id }) => id === follows.id) ?? namesakeOf(name));
  if (!now) return copy;
  const isSame =
    now.id === follows.id && now.value.name === name && now.value.notation === notation;
  return isSame ? copy : { ...copy, ...now.value, follows: { id: now.id } };
}
