import assert from "node:assert/strict";
import { test } from "node:test";
import { DiceRng, Expression, RollList } from "dicecore";
import { refusal } from "./support.js";

const MOVE = 'table(2d6, ..6: "miss", 7..12: "hit", else: "never")';

test("a word comes with its list, and a number has none", () => {
  const line = Expression.parse(`${MOVE}; d6`);
  assert.deepEqual([line.words(0), line.words(1)], [["miss", "hit", "never"], null]);
  assert.throws(() => line.words(), refusal("several_results"));
  const { results } = line.rollOutcome([3, 4, 5]);
  assert.deepEqual(
    results.map(({ word, total }) => [word, total]),
    [
      ["hit", 1],
      [null, 5],
    ],
  );

  const [words, numbers] = line.simulate(1, 100);
  assert.deepEqual(
    words.outcomes.map(({ word }) => word),
    ["miss", "hit"],
  );
  assert.deepEqual([words.words, numbers.words], [line.words(0), null]);
});

test("names hold numbers, words or symbol dice", () => {
  const rule = 'let @n = d6/2, @w = d{"up", "down"}, @p = 2d{"a"+"b", ""} in count(@p == "a")';
  const [{ names, terms }] = Expression.parse(rule).rollOutcome([3, 2, 1, 2]).results;
  assert.deepEqual(names, [
    { name: "n", exact: "3/2", word: null },
    { name: "w", exact: null, word: "down" },
    { name: "p", exact: null, word: null },
  ]);
  assert.equal(terms.find(({ name }) => name === "n").subtotal, 1.5);
  assert.deepEqual(
    terms.flatMap(({ dice }) => dice.map(({ symbols }) => symbols)),
    [null, ["down"], ["a", "b"], []],
  );
});

test("words have chances, and no order", () => {
  const [move, die] = [MOVE, "d6"].map((notation) => Expression.parse(notation).odds());
  assert.equal(Math.round(move.probabilityOfWord("hit") * 36), 21);
  assert.equal(move.probabilityOfWord("never"), 0);
  assert.throws(() => move.probabilityOfWord("Hit"), refusal("unknown_name"));
  assert.throws(() => move.probabilityOfWord(1), TypeError);
  assert.throws(() => move.compare(die), refusal("out_of_range"));
  assert.throws(() => die.compare(move), refusal("out_of_range"));
  assert.deepEqual(Expression.parse(MOVE).summary().words, move.words);
});

test("a name has odds of its own, which outlast the engine's memory of them", () => {
  const rule = Expression.parse("d4; let @n = d6+@bonus in 10*@n");
  const odds = rule.oddsOf("n", 1, { variables: { bonus: 1 } });
  for (const other of ["d8", "d10", "d12"]) Expression.parse(other).odds();
  assert.deepEqual([odds.min, odds.quantile(1)], [2, 7]);
  assert.throws(() => rule.oddsOf("n", 0), refusal("unknown_name"));
  assert.throws(() => rule.oddsOf(undefined, 1), TypeError);
});

test("a list holds rules of several lines", () => {
  const list = RollList.parse(
    'Twice =\n  let @n = roll("Bite") # one roll\n  in @n+@n\nBite: d6\n',
  );
  assert.equal(list.find("twice").expression.roll([4]), 8);
});

test("symbols count toward the size of an outcome", () => {
  const flood = Expression.parse(`count(90000d{"${"x".repeat(900)}"+"y"} == "y")`);
  assert.throws(() => flood.rollOutcome(DiceRng.fromSeed(1)), refusal("limit"));
  assert.equal(flood.roll(DiceRng.fromSeed(1)), 90000);
});
