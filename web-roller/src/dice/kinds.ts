import type { Term } from "dicecore";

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
  return (term.isCustom || !term.isNumber ? undefined : BY_SIDES.get(term.sides)) ?? "token";
}

/** What a die of a term is called. An outcome does not list the faces of a custom die. */
export function dieName(term: Term): string {
  if (!term.isNumber) return "symbol die";
  return term.isCustom ? "custom" : `d${term.sides}`;
}
