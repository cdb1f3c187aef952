import * as check from "./checks.js";
import type { engine } from "./engine.js";

/**
 * What an edit of an expression applies to: all that has a `label`, or the `term` with that index in
 * `terms()`. An edit with no part applies to the whole roll. If nothing has the label, nothing changes,
 * but one that the roll has only in another letter case or spacing throws `unknown_name`.
 */
export type Part = { readonly label: string } | { readonly term: number };

type CheckedPart = Parameters<typeof engine.expression_wrap>[1];

/** @internal */
export function checkPart(part: unknown): CheckedPart {
  if (part === undefined) return {};
  if (typeof part === "object" && part !== null) {
    if ("label" in part && !("term" in part)) return { label: check.text(part.label, "a label") };
    if ("term" in part && !("label" in part))
      return { term: check.u32(part.term, "a term's index") };
  }
  throw check.wrongType("a part", "either `{ label }` or `{ term }`", part);
}
