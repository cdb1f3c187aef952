import type { RolledDie, Term } from "dicecore";

/** A die as it is drawn. `tens` and `units` are the pair of ten-sided dice that make a d%. */
export type Kind = "d4" | "d6" | "d8" | "d10" | "d12" | "d20" | "tens" | "units" | "token";

export type SolidKind = Exclude<Kind, "token">;

/** The body of each kind, and the ink of its numerals. */
export const COLOURS: Record<Kind, { body: string; ink: string }> = {
  d4: { body: "#d8343c", ink: "#ffffff" },
  d6: { body: "#f3ead6", ink: "#1b2423" },
  d8: { body: "#7a4fe0", ink: "#ffffff" },
  d10: { body: "#1f6fe0", ink: "#ffffff" },
  d12: { body: "#cb2f8a", ink: "#ffffff" },
  d20: { body: "#ffb224", ink: "#241600" },
  tens: { body: "#4fd6c2", ink: "#04241f" },
  units: { body: "#4fd6c2", ink: "#04241f" },
  token: { body: "#b9c6d6", ink: "#141c26" },
};

const BY_SIDES = new Map<number, Kind>([
  [4, "d4"],
  [6, "d6"],
  [8, "d8"],
  [10, "d10"],
  [12, "d12"],
  [20, "d20"],
  [100, "tens"],
]);

export function kindOf(term: Term): Kind {
  return (isNumbered(term) ? BY_SIDES.get(term.sides) : undefined) ?? "token";
}

/** Whether it has dice that are numbered from 1, as a chance, a range and a deal have only in the engine. */
function isNumbered({ kind, isCustom, isNumber }: Term): boolean {
  return kind === "dice" && isNumber && !isCustom;
}

/** What a token stands for, in a few characters. An outcome does not list the faces of a custom die. */
export function captionOf({ value, faces, sides }: RolledDie, term: Term): string {
  if (term.kind === "chance") return "chance";
  if (term.kind === "deal") return "card";
  if (term.kind !== "between") return isNumbered(term) ? `d${sides}` : "";
  const low = value - (faces[0]?.value ?? 1) + 1;
  return `${low} to ${low + sides - 1}`;
}

/** What a die is called. */
export function dieName(die: RolledDie, term: Term): string {
  return captionOf(die, term) || (term.isNumber ? "custom" : "symbol die");
}
