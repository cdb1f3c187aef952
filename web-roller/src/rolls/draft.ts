// What is in the notation box, and how it stays tied to the saved roll that it came from.

import { saved, type SavedRoll } from "../storage/records";
import type { Item } from "../storage/shelf";
import type { Refusal } from "./refusal";
import type { Variables } from "./roll";

export interface Draft {
  notation: string;
  /** The name that it came with, until it is edited. */
  name: string | null;
  /** The saved roll that it came from, until it is edited. */
  savedId: string | null;
  /** Values that came with it. They stand in for the user's own, and do not change those. */
  borrowed: Variables;
  /** Why rolling it failed. */
  refusal: Refusal | null;
}

export function typedDraft(notation: string, borrowed: Variables = {}): Draft {
  return { notation, name: null, savedId: null, borrowed, refusal: null };
}

/** It loses its name if a saved roll has that name and other dice, which it might be taken for. */
export function chosenDraft({ name, notation }: SavedRoll, borrowed: Variables): Draft {
  const namesakes = saved.snapshot().items.filter(({ value }) => value.name === name);
  const same = namesakes.find(({ value }) => value.notation === notation);
  const isClear = same !== undefined || namesakes.length === 0;
  return {
    ...typedDraft(notation, borrowed),
    name: isClear ? name : null,
    savedId: same?.id ?? null,
  };
}

/** The draft with any edit that has since been made to its saved roll, in any tab. */
export function upToDate(draft: Draft, items: readonly Item<SavedRoll>[]): Draft {
  const now = items.find(({ id }) => id === draft.savedId)?.value;
  const isSame = !now || (now.name === draft.name && now.notation === draft.notation);
  return isSame ? draft : { ...draft, ...now, refusal: null };
}
