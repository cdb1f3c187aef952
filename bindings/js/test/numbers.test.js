// Variables and weights that are fractions, and the terms of chances, ranges and deals.

import assert from "node:assert/strict";
import { test } from "node:test";
import { describeOutcome, DiceRng, Expression, replayOutcome, rerollOutcome } from "dicecore";
import { refusal } from "./support.js";

const { parse } = Expression;
const read = (mult) => parse("@mult").rollOutcome([], { variables: { mult } }).variables[0].exact;

test("a variable is a number, exact text or a total", () => {
  const [third] = parse("1/3").rollTotals([]);
  assert.deepEqual(
    [1.25, 0.1 + 0.2, 1 / 3, Math.fround(1.15), "1.25", " -10/8", "7", third].map(read),
    ["5/4", "3/10", "1/3", "23/20", "5/4", "-5/4", "7", "1/3"],
  );
});

test("a value that is no number is refused by the name of its variable", () => {
  for (const [value, kind] of [
    [NaN, "out_of_range"],
    [-Infinity, "out_of_range"],
    [1e-30, "overflow"],
    ["12%", "syntax"],
    [{ numerator: 1n, denominator: 0n }, "division_by_zero"],
    [{ numerator: 0.5, denominator: 1 }, "out_of_range"],
  ]) {
    assert.throws(() => read(value), refusal(kind, { message: /@mult/ }));
  }
  for (const value of [null, {}, [1, 2]]) assert.throws(() => read(value), TypeError);
});

test("a fraction outlives JSON, a replay and a reroll", () => {
  const outcome = parse("d6*@mult").rollOutcome([1], { variables: { mult: "700001/10007" } });
  const sent = JSON.parse(JSON.stringify(outcome));
  assert.deepEqual(replayOutcome(sent), outcome);
  assert.equal(rerollOutcome(sent, [0], [2]).results[0].exact, "1400002/10007");
});

test("weights that are fractions pick as the whole ones in their proportion do", () => {
  const picks = (weights) => {
    const rng = DiceRng.fromSeed(7);
    return Array.from({ length: 2000 }, () => rng.pickWeighted(weights));
  };
  assert.deepEqual(picks([90, 9.5, 0.5]), picks([180, 19, 1]));
});

test("a chance, a range and a deal have dice of their own", () => {
  const rule = parse("chance(1 in 8) * between(40, 45) + deal(2, 4: 2..14)");
  const outcome = rule.rollOutcome([8, 4, 52, 1]);
  const [{ terms, total }] = outcome.results;
  assert.equal(total, 59);
  assert.deepEqual(
    terms.flatMap(({ kind, dice }) => dice.map((die) => [kind, die.sides, die.value])).slice(1),
    [
      ["between", 6, 43],
      ["deal", 52, 14],
      ["deal", 51, 2],
    ],
  );
  assert.deepEqual([terms[0].kind, terms[0].dice[0].isSuccess], ["chance", true]);
  assert.ok(describeOutcome(outcome)[0].some(({ kind }) => kind === "in"));
  assert.throws(() => rerollOutcome(outcome, [2], [1]), refusal("out_of_range"));
  assert.throws(
    () => rule.roll([8, 4, 52]),
    (error) => error.neededDie.sides === 51,
  );
});
