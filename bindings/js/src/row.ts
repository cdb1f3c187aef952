import * as check from "./checks.js";
import { engine } from "./engine.js";
import type { CheckedFile } from "./file.js";

/** One row of a table. Its fields are plain data, which survives JSON and `postMessage`. */
export class Row {
  declare readonly tableName: string;
  /** The index of its table in `Tables.tables`. */
  declare readonly tableIndex: number;
  /** Its index in its table, from 0. */
  declare readonly index: number;
  /** Where it stands in its file or among its rows, counted as a problem's `row` is. */
  declare readonly number: number;
  /** Its item as it is written, which is empty if it drops nothing. */
  declare readonly item: string;
  /** The heading and the cell of each of its other columns, from the left. A cell may be empty. */
  declare readonly fields: readonly (readonly [heading: string, cell: string])[];
  readonly #file: CheckedFile;

  private constructor(file: CheckedFile, record: object) {
    this.#file = file;
    Object.freeze(Object.assign(this, record));
    Object.freeze(this.fields).forEach(Object.freeze);
  }

  /** @internal */
  static fetch(file: CheckedFile, table: number, index: number): Row | null {
    const record = JSON.parse(engine.table_row(file, table, index)) as object | null;
    return record && new Row(file, record);
  }

  /** The cell under a heading, in any letter case and spacing. It is `null` if there is no such field. */
  field(heading: string): string | null {
    const text = check.text(heading, "a heading");
    return engine.table_field(this.#file, this.tableIndex, this.index, text) ?? null;
  }
}
