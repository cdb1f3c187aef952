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

test("notation may use the rolls of a list", () => {
  const list = RollList.parse("Sword = d8 + @str\nShout = 5d");
  const twice = list.resolve('2 * roll("sword")');
  assert.deepEqual(
    [twice.text, twice.roll([5], { variables: { str: 3 } })],
    ["2 * (d8 + @str)", 16],
  );
  assert.equal(list.resolve('roll("Sword", str: 4)').roll([5]), 9);
  assert.equal(list.resolve("d6").text, "d6");

  const notation = 'd4[🔥] + roll("Axe")';
  const place = { start: notation.indexOf("roll"), end: notation.length };
  assert.throws(() => list.resolve(notation), refusal("unknown_name", place));
  assert.throws(() => list.resolve('roll("Shout")'), { name: "DiceError", message: /line 2/ });
});

test("a list works after the engine has forgotten its file", () => {
  const list = RollList.parse("Sword = d8\nAxe = d12");
  for (let count = 0; count < 4100; count++) RollList.parse("");
  assert.deepEqual([list.find("axe").line, list.resolve('roll("Sword")').roll([8])], [2, 8]);
});
