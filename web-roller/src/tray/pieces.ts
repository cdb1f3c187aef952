// An outcome as the things that lie in the tray: one piece for each face that was drawn.

import type { Outcome } from "dicecore";
import { captionOf, kindOf, type Kind } from "../dice/kinds";
import {
  clustersOf,
  isUnused,
  partOf,
  playedIn,
  type Cluster,
  type Part,
  type Played,
} from "../dice/parts";
import { counted } from "../page/words";
import { meaningOf, valueOf } from "../rolls/values";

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
  fate: "kept" | "exploded" | "rerolled" | "unused";
}

/** The pieces of one die, or of one entry of a group. */
export interface Thrown extends Omit<Part, "change"> {
  pieces: Piece[];
  /** What it is worth, if its pieces do not simply show that. */
  worth: string;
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
        decides: false,
      })),
    },
  ],
  rest: "",
};

/** With `isBrief`, only the first face that stood. */
function piecesOf({ die, term }: Played, isBrief: boolean): Piece[] {
  const kind = kindOf(term);
  const faces = isBrief ? die.faces.filter((face) => !face.isRerolled).slice(0, 1) : die.faces;
  return faces.flatMap((face, index) => {
    const standing = isUnused(die) ? "unused" : face.isExploded ? "exploded" : "kept";
    const piece: Piece = {
      kind,
      text: meaningOf(die, term) ?? face.exact,
      caption: captionOf(die, term),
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

function thrownOf(cluster: Cluster, isBrief: boolean): Thrown {
  const [{ die, term, entry }] = cluster;
  const pieces = cluster.flatMap((played) => piecesOf(played, isBrief));
  const { change, ...part } = partOf(cluster);
  if (entry)
    return { pieces, worth: `= ${entry.exact} ${change && `(${change})`}`.trim(), ...part };
  const standing = pieces.filter(({ fate }) => fate !== "rerolled");
  const isPlain =
    meaningOf(die, term) !== null || (standing.length === 1 && standing[0]?.text === die.exact);
  const worth = isPlain ? "" : `${die.isClamped ? "→" : "="} ${die.exact}`;
  return { pieces, worth: change || worth, ...part };
}

function counts({ die }: Played): boolean {
  return !isUnused(die);
}

/** As many of `dice` as there is room for. */
function firstOf(dice: Played[], isBrief: boolean): Played[] {
  let room = MOST_PIECES;
  return dice.slice(0, MOST_PIECES).filter((die) => (room -= piecesOf(die, isBrief).length) >= 0);
}

/** If the tray is too small, dice that do not count give way, and then all but one face of each die. */
export function handfulOf({ results }: Outcome): Handful {
  const played = results.map(playedIn);
  const [all, near] = [played.flat(), played.slice(0, MOST_RESULTS).flat()];
  const fits = (dice: Played[]): boolean => firstOf(dice, false).length === dice.length;
  const wanted = fits(near) || !near.some(counts) ? near : near.filter(counts);
  const isBrief = !fits(wanted);
  const shown = firstOf(wanted, isBrief);

  const heaps = results.slice(0, MOST_RESULTS).map((result) => ({
    total: results.length > 1 ? valueOf(result) : null,
    dice: clustersOf(shown.filter((die) => die.result === result)).map((cluster) =>
      thrownOf(cluster, isBrief),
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
  return piece.fate === "unused" || piece.fate === "rerolled";
}
