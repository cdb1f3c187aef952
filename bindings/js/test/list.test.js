import assert from "node:assert/strict";
import { test } from "node:test";
import { RollList } from "dicecore";
import { refusal, testdata } from "./support.js";

const read = (name) => RollList.fromBytes(testdata(`lists/${name}.txt`));
const rolls = (list) => list.entries.map(({ name, expression }) => [name, `${expression}`]);

test("a list reads alike however it was saved", () => {
  const clean = rolls(read("clean"));
  assert.equal(clean.length, 10);
  assert.deepEqual(clean[1], ["Boule de feu élevée", "10d6"]);
  for (const name of ["bad-lines", "cr-only", "untidy", "utf16", "utf8-bom-crlf", "windows-1252"]) {
    assert.deepEqual(rolls(read(name)), clean, name);
  }
});

test("bad lines are placed", () => {
  assert.deepEqual(
    read("bad-lines").badLines.map((bad) => bad.line),
    [1, 12, 13],
  );
  const [{ name, text, column, error }] = RollList.parse("🔥 = 8d6 fire").badLines;
  assert.deepEqual([name, column, text.slice(error.start, error.end)], ["🔥", 9, "fire"]);
});

test("names are found in any case, unless they are ambiguous", () => {
  const bytes = testdata("lists/clean.txt");
  const list = RollList.fromBytes(bytes);
  bytes.fill(0);
  assert.equal(list.find("PAUSE"), list.entries[2]);
  assert.throws(() => list.find("Paws"), refusal("unknown_name"));
  assert.throws(() => RollList.parse("a = d4\na = d6").find("a"), refusal("ambiguous_name"));
});

test("a refused roll keeps its text, and a look-up gives its hint", () => {
  const list = RollList.parse("Spells\nHit = 2d6>=4\nhit = d6");
  assert.deepEqual(
    list.badLines.map((bad) => bad.notation),
    [null, "2d6>=4"],
  );
  assert.throws(() => list.find("Hit"), { kind: "unknown_name", hint: /\(2d6\)>=4/ });
});

test("a roll of several lines keeps its text as it was typed", () => {
  const { entries } = RollList.parse("A =\n  (d6\n  # Fire\n    + d4)\nB = d8");
  assert.deepEqual(
    entries.map((entry) => entry.typed),
    ["(d6\n# Fire\n  + d4)", null],
  );
});
