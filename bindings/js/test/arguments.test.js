// Each argument of each call is given values of the wrong kind. The call may accept one, but otherwise
// it throws a `TypeError` or a `DiceError`, and never a fault of the engine.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as dicecore from "dicecore";

const { Checksum, Deck, DiceError, DiceRng, Expression, FacesThen, RollList, Tables } = dicecore;

const BAD = [
  undefined,
  null,
  true,
  -1,
  0.5,
  NaN,
  2 ** 32,
  2n ** 64n,
  "",
  {},
  [null],
  Symbol("bad"),
];

const rng = DiceRng.fromSeed(1);
const roll = Expression.parse('let @n = d6[fire]+@str in if @n > 3 then "hit" else "miss"');
const sum = Expression.parse("d6[fire]+@str");
const inputs = { variables: { str: 1 } };
const [outcome, odds] = [roll.rollOutcome(rng, inputs), sum.odds(0, inputs)];
const file = "Item,Weight,Amount\ngold,2,d6+@str";
const [bytes, tables] = [Buffer.from(file), Tables.parse(file, "Chest")];
const table = tables.find("Chest");
const fire = { label: "fire" };

/** Each owner of calls, with good arguments for every call that takes any. */
const CALLS = [
  [
    dicecore,
    {
      describeOutcome: [outcome, {}],
      labelTotal: [outcome, "fire", 0],
      namedValue: [outcome, "n", 0],
      replayOutcome: [outcome, {}],
      rerollOutcome: [outcome, [0], rng, {}],
      highestFaces: [{}],
      lowestFaces: [{}],
    },
  ],
  [
    {
      checksum: (value) => new Checksum(value),
      deck: (table) => new Deck(table),
      facesThen: (faces, rest) => new FacesThen(faces, rest),
    },
    { checksum: [1], deck: [table], facesThen: [[1], rng] },
  ],
  [Checksum, { parse: ["0".repeat(16)] }],
  [new Checksum(), { addOutcome: [outcome], addTotal: [1], addText: ["a"], addDrops: [[]] }],
  [Deck, { restore: [table, String(new Deck(table))] }],
  [new Deck(table), { draw: [rng, inputs], setCopiesLeft: [0, 1], chancesWithin: [1] }],
  [
    DiceRng,
    {
      fromSeed: [1],
      fromStream: [1, "a"],
      fromStreamId: [1, 1],
      fromBytes: [rng.toBytes()],
      parse: [String(rng)],
    },
  ],
  [rng, { nextInt: [0, 9], shuffle: [[1, 2]], pickWeighted: [[1]] }],
  [Expression, { parse: ["d6"], upgrade: ["d6"] }],
  [
    sum,
    {
      roll: [rng, inputs],
      rollTotals: [rng, inputs],
      rollOutcome: [rng, inputs],
      odds: [0, inputs],
      words: [0],
      summary: [0, inputs],
      simulate: [1, 1, inputs],
      substitute: ["str", "1"],
      plus: ["1"],
      wrap: ["@it", fire],
      addDice: [1, fire],
      multiplyDice: [2, fire],
      addModifier: ["!", fire],
      resultNotation: [0],
    },
  ],
  [roll, { oddsOf: ["n", 0, inputs] }],
  [odds, { probability: [2], atLeast: [2], atMost: [2], quantile: [0.5], compare: [odds] }],
  [roll.odds(0, inputs), { probabilityOfWord: ["hit"] }],
  [RollList, { fromBytes: [bytes], parse: ["d6"] }],
  [RollList.parse("Axe = d12"), { find: ["Axe"], resolve: ['roll("Axe")'] }],
  [Tables, { fromBytes: [bytes, "a"], parse: [file, "a"], fromRows: [[["Item"], ["a"]], "a"] }],
  [tables, { find: ["Chest"] }],
  [table, { row: [0], roll: [rng, inputs], rates: [inputs], simulate: [1, 1, inputs] }],
  [table.row(0), { field: ["Item"] }],
  [table.rates(inputs), { find: ["gold"] }],
];

test("a bad argument is refused, and leaves the engine sound", () => {
  for (const [owner, calls] of CALLS) {
    for (const [name, good] of Object.entries(calls)) {
      for (const index of good.keys()) {
        // So many trials are not wrong, only slow.
        for (const bad of BAD.filter((bad) => name !== "simulate" || bad !== 2 ** 32)) {
          try {
            owner[name](...good.with(index, bad));
          } catch (error) {
            const isRefusal = error instanceof TypeError || error instanceof DiceError;
            assert.ok(isRefusal, `${name}, with ${String(bad)} at ${index}, threw ${error}`);
          }
        }
      }
      owner[name](...good);
    }
  }
});

test("every call that takes an argument is tried", () => {
  const typeOf = (owner) => (typeof owner === "function" ? owner : owner.constructor)?.name;
  const tried = CALLS.flatMap(([owner, calls]) =>
    Object.keys(calls).map((name) => `${typeOf(owner) ?? name}.${name}`),
  );
  const surface = readFileSync(new URL("surface.txt", import.meta.url), "utf8");
  const calls = [...surface.matchAll(/^(\w+): (?:static |export declare function )?(\w+)\(\w/gm)];
  const untried = calls.filter(
    ([, type, name]) => name !== "constructor" && !tried.includes(`${type}.${name}`),
  );
  assert.ok(calls.length > 60);
  assert.deepEqual(
    untried.map(([line]) => line),
    [],
  );
});
