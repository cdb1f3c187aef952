// The saved rolls that are being written. One with changes stays open until it is saved or cancelled.

import type { SavedRoll } from "../storage/records";
import type { Item } from "../storage/shelf";
import { useKept } from "../storage/useKept";

export interface Editing {
  /** The record as it was when editing began, or `null` for a new roll. */
  readonly item: Item<SavedRoll> | null;
  /** The text of its fields. */
  readonly name: string;
  readonly notation: string;
  readonly isChanged: boolean;
}

/** There is at most one editor for each saved roll, and one for a new roll. */
export function keyOfEditor({ item }: Pick<Editing, "item">): string {
  return item?.id ?? "new";
}

interface Editors {
  all: readonly Editing[];
  open: (item: Item<SavedRoll> | null, initial: SavedRoll) => void;
  change: (editing: Editing, fields: Partial<Pick<Editing, "name" | "notation">>) => void;
  close: (editing: Editing) => void;
}

export function useEditors(): Editors {
  const [all, setAll] = useKept<readonly Editing[]>("editors", () => []);
  return {
    all,
    open(item, { name, notation }) {
      const kept = all.filter(({ isChanged }) => isChanged);
      const isOpen = kept.some((editing) => keyOfEditor(editing) === keyOfEditor({ item }));
      setAll(isOpen ? kept : [{ item, name: name ?? "", notation, isChanged: false }, ...kept]);
    },
    change: (editing, fields) =>
      setAll(all.map((one) => (one === editing ? { ...one, ...fields, isChanged: true } : one))),
    close: (editing) => setAll(all.filter((one) => one !== editing)),
  };
}
