// The engine keeps the expressions that were parsed last, each in a slot. One that it has forgotten is parsed again.

import { call, engine } from "./engine.js";
import { tape } from "./tape.js";

const SLOTS = 512;

/** @internal */
export interface Parsed {
  /** It holds only until other text is parsed, which any of the caller's code may do. */
  readonly slot: number;
  readonly variables: readonly string[];
  readonly resultCount: number;
  readonly comment: string | null;
}

const known = new Map<string, Parsed>();

/** @internal */
export function parsed(text: string): Parsed {
  return known.get(text) ?? parse(text);
}

function parse(text: string): Parsed {
  if (known.size === SLOTS) known.clear();
  const slot = known.size;
  tape.open(call(() => engine.expression_parse(text, slot)));
  const found = {
    slot,
    variables: Object.freeze(tape.texts()),
    resultCount: tape.number(),
    comment: tape.textOrNull(),
  };
  known.set(text, found);
  return found;
}
