import { readFileSync } from "node:fs";

export const testdata = (name) =>
  readFileSync(new URL(`../../../testdata/${name}`, import.meta.url));

export function rows(name) {
  const lines = testdata(name).toString().split("\n");
  const found = lines.filter((line) => line.includes("\t") && !line.startsWith("# "));
  if (found.length === 0) throw new Error(`${name} has no cases`);
  return found.map((line) => line.split("\t"));
}

/** The cases of a JSON Lines file. Its first line says how they were made. */
export function cases(name) {
  const [, ...lines] = testdata(name).toString().trim().split("\n");
  if (lines.length <= 20) throw new Error(`${name} has too few cases`);
  return lines.map((line) => JSON.parse(line));
}

export const list = (text) => (text === "" ? [] : text.split(","));

/** What `assert.throws` should find. */
export const refusal = (kind, fields) => ({ name: "DiceError", kind, ...fields });
