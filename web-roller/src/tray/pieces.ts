// An outcome as the things that lie in the tray: one piece for each face that was drawn.

import type { Outcome, RolledDie, Term } from "dicecore";
import { dieName, kindOf, type Kind } from "../dice/kinds";
import { counted } from "../page/words";
import { symbolsOf, valueOf } from "../rolls/values";

/** More would be too small to read. */
const MOST_PIECES = 40;
export const MOST_RESULTS = 8;

export interface Piece {
  kind: Kind;
  /** The numeral or the symbols that it shows. */
  text: string;
  /** What a token stands for, such as `d7`. */
  caption: string;
  /** 0 for the first throw. Rerolls and explosions come in later ones. */
  wave: number;
  fate: "kept" | "exploded" | "rerolled" | "dropped";
}

/** The pieces of one die, or of one entry of a group. */
export interface Thrown {
  pieces: Piece[];
  /** What it is worth, if its pieces do not simply show that. */
  worth: string;
  verdict: "success" | "failure" | null;
}

export interface Handful {
  /** The dice of each result and, if there are several results, their totals. */
  heaps: { total: string | null; dice: Thrown[] }[];
  /** Tells of the dice that there was no room for. */
  rest: string;
}

/** What lies in the tray before the first roll. */
export const DISPLAY_SET: Handful = {
  heaps: [
    {
      total: null,
      dice: (["d4", "d6", "d8", "d10", "d12", "d20"] as const).map((kind) => ({
        pieces: [{ kind, text: kind.slice(1), caption: kind, wave: 0, fate: "kept" }],
        worth: "",
        verdict: null,
      })),
    },
  ],
  rest: "",
};

interface Placed {
  die: RolledDie;
  term: Term;
  /** The entry that it is in, of a group that counts its entries. */
  entry: Term | undefined;
  /** The index of its result. */
  result: number;
}

/** With `isBrief`, only the first face that stood. */
function piecesOf({ die, term }: Placed, isBrief: boolean): Piece[] {
  const kind = kindOf(term);
  const faces = isBrief ? die.faces.filter((face) => !face.isRerolled).slice(0, 1) : die.faces;
  return faces.flatMap((face, index) => {
    const standing = !die.isKept ? "dropped" : face.isExploded ? "exploded" : "kept";
    const piece: Piece = {
      kind,
      text: symbolsOf(die) ?? face.exact,
      caption: term.isCustom || !term.isNumber ? "" : dieName(term),
      wave: index + Number(die.isExtra),
      fate: face.isRerolled ? "rerolled" : standing,
    };
    if (kind !== "tens") return [piece];
    // As at a table, 00 and 0 make 100.
    const digits = face.exact.padStart(2, "0").slice(-2);
    return [
      { ...piece, text: `${digits.charAt(0)}0` },
      { ...piece, kind: "units", text: digits.charAt(1) },
    ];
  });
}

function thrownOf(placed: Placed, isBrief: boolean): Thrown {
  const [{ die, term }, pieces] = [placed, piecesOf(placed, isBrief)];
  const standing = pieces.filter(({ fate }) => fate !== "rerolled");
  const isPlain =
    die.symbols !== null || (standing.length === 1 && standing[0]?.text === die.exact);
  const worth = isPlain ? "" : `${die.isClamped ? "→" : "="} ${die.exact}`;
  if (!die.isKept) return { pieces, worth, verdict: null };
  const verdict = verdictOf(die);
  if (!term.isSubtracted || !counts(placed)) return { pieces, worth, verdict };
  const taken = term.isCount ? Number(die.isSuccess) - Number(die.isFailure) : die.value;
  return { pieces, worth: taken < 0 ? `+${-taken}` : `−${taken}`, verdict };
}

function countedEntry(term: Term, terms: readonly Term[]): Term | undefined {
  const parent = terms[term.parent ?? -1];
  if (!parent) return undefined;
  return term.kind === "entry" && parent.isCount ? term : countedEntry(parent, terms);
}

/** The dice of an entry that is counted lie together, with its total and its verdict. */
function laidOut(dice: Placed[], isBrief: boolean): Thrown[] {
  return dice.flatMap((placed, index) => {
    const { entry } = placed;
    if (!entry) return thrownOf(placed, isBrief);
    if (dice[index - 1]?.entry === entry) return [];
    const pieces = dice
      .filter((die) => die.entry === entry)
      .flatMap((die) => piecesOf(die, isBrief));
    return { pieces, worth: `= ${entry.exact}`, verdict: verdictOf(entry) };
  });
}

function verdictOf({ isSuccess, isFailure }: RolledDie | Term): Thrown["verdict"] {
  return isSuccess ? "success" : isFailure ? "failure" : null;
}

/** Whether it adds to its term or takes from it. */
function counts({ die, term }: Placed): boolean {
  return die.isKept && (!term.isCount || die.isSuccess || die.isFailure);
}

/** As many of `dice` as there is room for. */
function firstOf(dice: Placed[], isBrief: boolean): Placed[] {
  let room = MOST_PIECES;
  return dice.slice(0, MOST_PIECES).filter((die) => (room -= piecesOf(die, isBrief).length) >= 0);
}

/** If the tray is too small, dice that do not count give way, and then all but one face of each die. */
export function handfulOf({ results }: Outcome): Handful {
  const all = results.flatMap(({ terms }, result) =>
    terms.flatMap((term) => {
      const entry = countedEntry(term, terms);
      return term.dice.map((die) => ({ die, term, entry, result }));
    }),
  );
  const fits = (dice: Placed[]): boolean => firstOf(dice, false).length === dice.length;
  const near = all.filter(({ result }) => result < MOST_RESULTS);
  const wanted = fits(near) || !near.some(counts) ? near : near.filter(counts);
  const isBrief = !fits(wanted);
  const shown = firstOf(wanted, isBrief);

  const heaps = results.slice(0, MOST_RESULTS).map((result, index) => ({
    total: results.length > 1 ? valueOf(result) : null,
    dice: laidOut(
      shown.filter(({ result }) => result === index),
      isBrief,
    ),
  }));
  const hidden = all.length - shown.length;
  const isIdle = all.filter(counts).length === shown.filter(counts).length;
  const rest = isIdle
    ? counted(hidden, "die that does not count", "dice that do not count")
    : counted(hidden, "more die", "more dice");
  return {
    heaps: heaps.filter(({ dice }) => dice.length > 0),
    rest: hidden > 0 ? `and ${rest}` : "",
  };
}

export function isDimmed(piece: Piece): boolean {
  return piece.fate === "dropped" || piece.fate === "rerolled";
}
