import * as check from "./checks.js";
import { call, engine } from "./engine.js";
import { fileOfBytes, fileOfRows, type CheckedFile } from "./file.js";
import { problemOf, Table, type Problem, type ProblemRecord } from "./table.js";

/** One cell of a row that is made in code. A number is written as `String` writes it, and `null` is empty. */
export type Cell = string | number | bigint | null | undefined;

/** The loot tables of one file, or of some rows. A bad table does not hide the good ones. */
export class Tables {
  /** Every table, good or bad, in the order of the file. There is at least one. */
  readonly tables: readonly [Table, ...Table[]];
  /** Each slip once, in the order of the file. A link to a bad table is no slip of its own. */
  readonly problems: readonly Problem[];
  readonly #file: CheckedFile;

  private constructor(contents: CheckedFile, name: string) {
    const file = { ...contents, name: check.text(name, "a table's name") };
    this.#file = file;
    const json = call(() => engine.tables_read(file));
    const [names, problems] = JSON.parse(json) as [string[], ProblemRecord[]];
    const tables: Table[] = [];
    for (const name of names) tables.push(new Table(file, tables, name));
    this.tables = Object.freeze(tables as [Table, ...Table[]]);
    this.problems = Object.freeze(problems.map(problemOf));
  }

  /**
   * Reads a spreadsheet that was saved as CSV or TSV, or the pipe tables of Markdown. `name` is for a
   * table that has none of its own. It refuses only a file that is too large, is not text or has no table.
   */
  static fromBytes(file: Uint8Array | ArrayBuffer, name: string): Tables {
    return new Tables(fileOfBytes(file, "a file's bytes"), name);
  }

  /** Reads a file that is text already. */
  static parse(file: string, name: string): Tables {
    return Tables.fromBytes(new TextEncoder().encode(check.text(file, "a file of tables")), name);
  }

  /** Makes tables of rows of cells, as of a spreadsheet whose first row has the headings. */
  static fromRows(rows: readonly (readonly Cell[])[], name: string): Tables {
    const copy = Array.from(check.array(rows, "the rows"), (row) =>
      Array.from(check.array(row, "a row"), textOf),
    );
    return new Tables(fileOfRows(copy), name);
  }

  /**
   * The table of this name, in any letter case and spacing. It throws `unknown_name`, or the problem
   * of a table that is bad.
   */
  find(name: string): Table {
    const index = call(() => engine.tables_find(this.#file, check.text(name, "a name")));
    return this.tables[index] as Table;
  }
}

function textOf(cell: Cell): string {
  if (typeof cell === "number" || typeof cell === "bigint") return String(cell);
  return check.text(cell ?? "", "a cell");
}
