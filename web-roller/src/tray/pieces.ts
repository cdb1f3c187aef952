// An outcome as the things that lie in the tray: one piece for each face that was drawn.

import type { Outcome, RolledDie, Term } from "dicecore";
import { dieName, kindOf, type Kind } from "../dice/kinds";
import { symbolsOf } from "../rolls/values";

/** More would be too small to read. */
const MOST_PIECES = 40;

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

export interface Handful {
  pieces: Piece[];
  /** How many dice there was no room for. */
  hidden: number;
}

/** What lies in the tray before the first roll. */
export const DISPLAY_SET: Handful = {
  pieces: (["d4", "d6", "d8", "d10", "d12", "d20"] as const).map((kind) => ({
    kind,
    text: kind.slice(1),
    caption: kind,
    wave: 0,
    fate: "kept",
  })),
  hidden: 0,
};

function piecesOf(die: RolledDie, term: Term): Piece[][] {
  const kind = kindOf(term);
  return die.faces.map((face, index) => {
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

export function handfulOf(outcome: Outcome): Handful {
  const handful: Handful = { pieces: [], hidden: 0 };
  for (const term of outcome.results.flatMap((result) => result.terms)) {
    for (const thrown of term.dice.flatMap((die) => piecesOf(die, term))) {
      const fits = handful.hidden === 0 && handful.pieces.length + thrown.length <= MOST_PIECES;
      if (fits) handful.pieces.push(...thrown);
      else handful.hidden++;
    }
  }
  return handful;
}

export function isDimmed(piece: Piece): boolean {
  return piece.fate === "dropped" || piece.fate === "rerolled";
}
