// The part that each die played in a result, as the tray and the history both mark it.

import type { Role, RolledDie, RollResult, Term } from "dicecore";

export interface Played {
  die: RolledDie;
  term: Term;
  /** The entry of a group that it is in, if that entry is counted as a whole. */
  entry: Term | undefined;
  result: RollResult;
}

/** One die, or all the dice of an entry that is counted. */
export type Cluster = [Played, ...Played[]];

export interface Part {
  verdict: "success" | "failure" | null;
  /** What it did to the total, such as `−4`, where its value or its verdict would suggest otherwise. */
  change: string;
  /** It only settled something, though the result is a number that it might be taken to add to. */
  decides: boolean;
}

const isCounted = (role: Role): boolean => role === "counts_for" || role === "counts_against";

export const isUnused = (die: RolledDie): boolean => die.role === "unused";

/** The term and those around it, from the inside out. */
function chainOf(term: Term | undefined, terms: readonly Term[]): Term[] {
  return term ? [term, ...chainOf(terms[term.parent ?? -1], terms)] : [];
}

/** The entries that their group counts, as in `{2d6,2d6}>=7`, and those that a reader counted. */
function countedEntries(terms: readonly Term[]): Set<Term> {
  const isBoundary = ({ kind, isCount }: Term): boolean =>
    isCount || kind === "entry" || kind === "reader" || kind === "binding";
  const read = terms
    .filter(({ dice }) => dice.some(({ role }) => isCounted(role)))
    .flatMap((term) => chainOf(term, terms).find(isBoundary) ?? []);
  const judged = terms.filter(({ parent }) => terms[parent ?? -1]?.isCount);
  return new Set([...read, ...judged].filter(({ kind }) => kind === "entry"));
}

export function playedIn(result: RollResult): Played[] {
  const counted = countedEntries(result.terms);
  return result.terms.flatMap((term) => {
    const entry = chainOf(term, result.terms).find((outer) => counted.has(outer));
    return term.dice.map((die) => ({ die, term, entry, result }));
  });
}

export function clustersOf(dice: readonly Played[]): Cluster[] {
  const clusters: Cluster[] = [];
  for (const played of dice) {
    const last = clusters.at(-1);
    if (played.entry && last?.[0].entry === played.entry) last.push(played);
    else clusters.push([played]);
  }
  return clusters;
}

export function partOf(cluster: Cluster): Part {
  const [{ die, term, entry, result }] = cluster;
  const roles = cluster.map(({ die }) => die.role);
  const role = roles.find(isCounted) ?? roles.find((role) => role !== "unused");
  const { isSuccess, isFailure } = entry ?? die;
  if (!role) return { verdict: null, change: "", decides: false };

  // A chance already reads yes or no.
  const hasTick = (isSuccess && (entry ?? term).kind !== "chance") || isCounted(role);
  const verdict = isFailure ? "failure" : hasTick ? "success" : null;
  let change = "";
  if (role === "subtracts") change = die.value < 0 ? `+${-die.value}` : `−${die.exact}`;
  if (role === "counts_against" && !isFailure) change = "−1";
  if (role === "counts_for" && isFailure) change = "+1";
  return { verdict, change, decides: role === "decides" && result.word === null };
}
