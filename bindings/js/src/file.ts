// A file of rolls or of tables. The engine keeps what it read from the last few, by their ids.

import * as check from "./checks.js";
import type { engine } from "./engine.js";

/** @internal */
export type CheckedFile = Parameters<typeof engine.tables_read>[0];

let files = 0;

/** @internal */
export function fileOfBytes(file: unknown, what: string): CheckedFile {
  const bytes = check.bytes(file, what);
  return { id: files++, size: bytes.length, bytes };
}

/** @internal */
export function fileOfRows(rows: readonly string[][]): CheckedFile {
  const size = rows.flat().reduce((sum, cell) => sum + cell.length + 1, 0);
  return { id: files++, size, cells: (row) => rows[row] };
}
