// Rolls in words, for screen readers and tooltips.

import type { Role, RolledDie, Term } from "dicecore";
import { dieName } from "../dice/kinds";
import { counted } from "../page/words";
import { oneLine, outcomeOf, titleOf, type Roll } from "./roll";
import { meaningOf, valueOf } from "./values";

const SPOKEN_RESULTS = 10;

const ROLES: Partial<Record<Role, string>> = {
  subtracts: "subtracted",
  counts_for: "counts for the total",
  counts_against: "counts against the total",
  decides: "decides",
  unused: "not used",
};

export function describeDie(die: RolledDie, term: Term): string {
  const faces = (isRerolled: boolean): number[] =>
    die.faces.filter((face) => face.isRerolled === isRerolled).map((face) => face.value);
  const chain = faces(false);
  const shown = die.symbols
    ? die.symbols.join(" and ") || "blank"
    : (meaningOf(die, term) ?? die.value);
  return [
    `${dieName(die, term)}: ${shown}`,
    die.isRerolled && `rerolled from ${faces(true).join(" and ")}`,
    die.isExploded && (chain.length > 1 ? `exploded as ${chain.join(" then ")}` : "exploded"),
    die.isExtra && "extra",
    die.isClamped && "clamped",
    die.isSuccess && term.kind !== "chance" && "success",
    die.isFailure && "failure",
    die.isNaturalHighest && "highest face",
    die.isNaturalLowest && "lowest face",
    die.isKept ? ROLES[die.role] : "dropped",
  ]
    .filter(Boolean)
    .join(", ");
}

export function announce(roll: Roll): string {
  const { results } = outcomeOf(roll);
  const totals = results.slice(0, SPOKEN_RESULTS).map(valueOf);
  const rest = results.length - totals.length;
  if (rest > 0) totals.push(`and ${counted(rest, "more result")}`);
  return `${titleOf(roll) ?? oneLine(roll.notation)} rolled ${totals.join(", ")}`;
}
