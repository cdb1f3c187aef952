import * as check from "./checks.js";
import { call, engine } from "./engine.js";
import { DiceError, type Refusal } from "./error.js";
import { Expression } from "./expression.js";
import { fileOfBytes, type CheckedFile } from "./file.js";

/** One roll of a list. */
export interface ListEntry {
  readonly name: string | null;
  readonly expression: Expression;
  /**
   * For a roll of several lines, its text with the comment lines, blank lines and relative indentation
   * that the expression's text lacks. Its references are not written out.
   */
  readonly typed: string | null;
  /** Its line in the file, from 1. */
  readonly line: number;
}

/** A line of a list that was refused. */
export interface BadLine {
  /** Its line in the file, from 1. */
  readonly line: number;
  /** Where the fault begins, in characters from 1. */
  readonly column: number;
  /** The name that it would have had. */
  readonly name: string | null;
  /** The whole line. The error's `start` and `end` are positions in this text. */
  readonly text: string;
  /**
   * Its roll as it was typed, with every line of a block. A line that may not be a name and a roll,
   * such as a title, has none.
   */
  readonly notation: string | null;
  readonly error: DiceError;
}

interface ListRecord {
  entries: (Omit<ListEntry, "expression"> & { notation: string })[];
  badLines: (Omit<BadLine, "error"> & { error: Refusal })[];
}

/** A file of rolls, each written as `Name = notation`. Bad lines do not hide the good ones. */
export class RollList {
  /** The good lines, in order. */
  readonly entries: readonly ListEntry[];
  /** The lines that are not blank, a comment or a roll, in order. */
  readonly badLines: readonly BadLine[];
  readonly #file: CheckedFile;
  /** The engine goes through the whole list for each search, so its answers are kept. */
  readonly #found = new Map<string, ListEntry>();

  private constructor(bytes: Uint8Array | ArrayBuffer) {
    this.#file = fileOfBytes(bytes, "a list's bytes");
    const list = JSON.parse(call(() => engine.list_parse(this.#file))) as ListRecord;
    this.entries = Object.freeze(
      list.entries.map(({ name, notation, typed, line }) => ({
        name,
        typed,
        line,
        expression: Expression.parse(notation),
      })),
    );
    this.badLines = list.badLines.map((bad) => ({ ...bad, error: new DiceError(bad.error) }));
  }

  /**
   * Reads UTF-8, UTF-16 with a byte order mark or, failing those, Windows-1252, with any line ends.
   * It refuses only a file that is not text, or is over 16 MiB or 1,000,000 rolls.
   */
  static fromBytes(bytes: Uint8Array | ArrayBuffer): RollList {
    return new RollList(bytes);
  }

  /** Reads a list that is text already. */
  static parse(text: string): RollList {
    return new RollList(new TextEncoder().encode(check.text(text, "a list")));
  }

  /**
   * The entry of exactly this name or, if there is none, of this name in any letter case and
   * spacing. It throws `ambiguous_name`, or `unknown_name`, which for a bad line has its fault.
   */
  find(name: string): ListEntry {
    const known = this.#found.get(name);
    if (known) return known;
    const index = call(() => engine.list_find(this.#file, check.text(name, "a name")));
    const entry = this.entries[index] as ListEntry;
    this.#found.set(name, entry);
    return entry;
  }

  /**
   * Parses notation that is not in the list, but may use its rolls as `roll("Name")`. The expression has
   * those references written out. An error's `start` and `end` are positions in `notation`.
   */
  resolve(notation: string): Expression {
    const text = check.text(notation, "notation");
    return Expression.parse(call(() => engine.list_resolve(this.#file, text)));
  }
}
