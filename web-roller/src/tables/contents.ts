// What is in a file of tables. The file is kept as it was given, so that only the engine ever decodes it.

import { Expression, RollList, Tables } from "dicecore";
import { attempt, type Attempt } from "../rolls/refusal";
import type { TableFile } from "../storage/records";

const SAMPLE_BYTES = 16 << 10;

/** As in the `dice` command, a lone table has its file's name up to the first dot. */
export function fileOf(file: string, bytes: Uint8Array): TableFile {
  const name = file.split(".").find(Boolean) ?? file;
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  if (!text.includes("\uFFFD")) return { file, name, text };
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { file, name, base64 };
}

export function bytesOf(file: TableFile): Uint8Array<ArrayBuffer> {
  if ("text" in file) return new TextEncoder().encode(file.text);
  return Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
}

const readings = new WeakMap<TableFile, Attempt<Tables>>();

export function tablesOf(file: TableFile): Attempt<Tables> {
  const read = readings.get(file) ?? attempt(() => Tables.fromBytes(bytesOf(file), file.name));
  readings.set(file, read);
  return read;
}

/** Much text reads both as tables and as a roll list. In doubt it is a list. */
export function isTable(file: TableFile): boolean {
  const list = attempt(() => RollList.fromBytes(bytesOf(file).subarray(0, SAMPLE_BYTES))).value;
  if (!list || list.badLines.length <= list.entries.length) return false;
  const row = tablesOf(file).value?.tables[0].row(0);
  if (!row) return false;
  // A list's line `d20` reads as a heading, and its `Name,Roll` as an item and a field.
  const above = "text" in file ? file.text.split(/\r\n?|\n/, row.number - 1) : [];
  if (above.some((line) => attempt(() => Expression.parse(line).terms()[0]).value)) return false;
  return !list.entries.some(({ name, line }) =>
    name === null ? line < row.number : line >= row.number && row.fields.length === 1,
  );
}
