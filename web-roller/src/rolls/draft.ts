// What is in the notation box.

import { copyOf, type Copy } from "../saved/copies";
import type { SavedRoll } from "../storage/records";
import type { Variables } from "./roll";

/** It has the name that it came with until it is edited. */
export interface Draft extends Copy {
  /** Values that came with it. They stand in for the user's own, and do not change those. */
  readonly borrowed: Variables;
}

export function typedDraft(notation: string, borrowed: Variables = {}): Draft {
  return { notation, name: null, borrowed };
}

export function chosenDraft(roll: SavedRoll, borrowed: Variables): Draft {
  return { ...copyOf(roll), borrowed };
}
