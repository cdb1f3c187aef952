// The storage format is permanent: see docs/web-roller.md. A change needs a new version number, and
// a reader for each older one.

import { Expression } from "dicecore";
import type { Roll, Variables } from "../rolls/roll";
import { Shelf } from "./shelf";

const VERSION = 1;
export const HISTORY_LIMIT = 200;

export interface SavedRoll {
  readonly name: string | null;
  readonly notation: string;
}

/** A file of tables as it was given: its text or, if it is not UTF-8, its bytes. */
export type TableFile = {
  readonly file: string;
  /** The name of a table that has none of its own. */
  readonly name: string;
} & ({ readonly text: string } | { readonly base64: string });

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isVariables(value: unknown): value is Variables {
  return isObject(value) && Object.values(value).every((text) => typeof text === "string");
}

function fieldsOf(text: string): Record<string, unknown> {
  try {
    const record: unknown = JSON.parse(text);
    return isObject(record) && record.v === VERSION ? record : {};
  } catch {
    return {};
  }
}

function savedRollOf({ name, notation }: Record<string, unknown>): SavedRoll | null {
  const isWhole = (name === null || typeof name === "string") && typeof notation === "string";
  return isWhole ? { name, notation } : null;
}

// Before the history, so that saved rolls are the first to get any room.
export const saved = new Shelf<SavedRoll>({
  prefix: "dicecore.saved.",
  read: (text) => savedRollOf(fieldsOf(text)),
  write: ({ name, notation }) => JSON.stringify({ v: VERSION, name, notation }),
});

/** The user's own value of each variable, as the text of its field. An id is a variable's name. */
export const values = new Shelf<string>({
  prefix: "dicecore.value.",
  isNamed: true,
  read(text) {
    const { value } = fieldsOf(text);
    return typeof value === "string" ? value : null;
  },
  write: (value) => JSON.stringify({ v: VERSION, value }),
});

export const history = new Shelf<Roll>({
  prefix: "dicecore.history.",
  read(text) {
    const fields = fieldsOf(text);
    const [roll, { variables, seed, borrowed }] = [savedRollOf(fields), fields];
    if (!roll || !isVariables(variables) || typeof seed !== "string") return null;
    const notation = Expression.upgrade(roll.notation);
    return { ...roll, notation, variables, seed, ...(borrowed === true && { borrowed }) };
  },
  write: ({ name, notation, variables, seed, borrowed }) =>
    JSON.stringify({ v: VERSION, name, notation, variables, seed, borrowed }),
});

const BASE64 = /^[\dA-Za-z+/]*={0,2}$/;

// Last, so that a large file never takes the room that a roll is waiting for.
export const tableFiles = new Shelf<TableFile>({
  prefix: "dicecore.table.",
  read(record) {
    const { file, name, text, base64 } = fieldsOf(record);
    if (typeof file !== "string" || typeof name !== "string") return null;
    if (typeof text === "string") return { file, name, text };
    const isWhole = typeof base64 === "string" && base64.length % 4 === 0 && BASE64.test(base64);
    return isWhole ? { file, name, base64 } : null;
  },
  write: (file) => JSON.stringify({ v: VERSION, ...file }),
});

/** Gives the id of its entry. */
export function remember(roll: Roll): string | null {
  const [added] = history.add([roll]);
  const surplus = history.snapshot().items.slice(0, -HISTORY_LIMIT);
  history.remove(surplus.map(({ id }) => id));
  return added?.id ?? null;
}

/** The first release kept values only in the history. One with no record takes its latest from there. */
export function takeOverValues(): void {
  const own = history.snapshot().items.filter(({ value }) => !value.borrowed);
  const latest = new Map(own.flatMap(({ value }) => Object.entries(value.variables)));
  values.fill([...latest].map(([id, value]) => ({ id, value })));
}
