import assert from "node:assert/strict";
import { test } from "node:test";
import { Expression } from "dicecore";
import { cases, refusal } from "./support.js";

const odds = (notation, ...rest) => Expression.parse(notation).odds(...rest);

function near(actual, expected, what) {
  const tolerance = 1e-9 * Math.max(1, Math.abs(expected));
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what}: ${actual} is not ${expected}`);
}

test("replays the odds of game rules", () => {
  for (const { name, notation, outcomes, mean } of cases("mechanics.jsonl")) {
    const found = odds(notation);
    if (mean !== undefined) near(found.mean, mean, name);
    for (const [value, chance] of outcomes) {
      const isWord = typeof value === "string";
      near(
        isWord ? found.probabilityOfWord(value) : found.probability(value),
        chance,
        `${name} at ${value}`,
      );
    }
  }
});

test("replays the cases of odds", () => {
  for (const { notation, variables, mean, std_dev, min, max, points } of cases("odds.jsonl")) {
    const found = odds(notation, 0, { variables });
    near(found.mean, mean, notation);
    near(found.stdDev, std_dev, notation);
    assert.deepEqual([found.min, found.max], [min, max], notation);
    for (const [total, chance] of points)
      near(found.probability(total), chance, `${notation} at ${total}`);
  }
});

test("look-ups work on, between and beyond the totals", () => {
  const halves = odds("d4/2");
  const totals = [-Infinity, 0.5, 0.75, 1.5, 2, 3];
  assert.deepEqual(
    totals.map((total) => halves.probability(total)),
    [0, 0.25, 0, 0.25, 0.25, 0],
  );
  assert.deepEqual(
    totals.map((total) => halves.atLeast(total)),
    [1, 1, 0.75, 0.5, 0.25, 0],
  );
  assert.deepEqual(
    totals.map((total) => halves.atMost(total)),
    [0, 0.25, 0.25, 0.75, 1, 1],
  );
  assert.throws(() => halves.atLeast(NaN), refusal("out_of_range"));
  assert.throws(() => halves.atLeast("1"), TypeError);
});

test("look-ups, quantiles and contests outlast the engine's memory of the odds", () => {
  const variables = { bonus: 1 };
  const [first, second] = [odds("d4; d6+@bonus", 1, { variables }), odds("d6")];
  variables.bonus = 100;
  for (let others = 0; others < 1024; others++) odds("d2");
  assert.equal(Math.round(first.atLeast(6) * 6), 2);
  assert.deepEqual(
    [0, 0.5, 1].map((probability) => first.quantile(probability)),
    [2, 4, 7],
  );
  const { beats, ties, loses } = first.compare(second);
  assert.deepEqual(
    [beats, ties, loses].map((chance) => Math.round(chance * 36)),
    [21, 5, 10],
  );
  assert.throws(() => first.quantile(2), refusal("out_of_range"));
});

test("the fields of odds are plain data", () => {
  const exploding = odds("d6!");
  assert.deepEqual(JSON.parse(JSON.stringify(exploding)), structuredClone(exploding));
  assert.deepEqual([structuredClone(exploding).min, exploding.max], [1, null]);
});

test("odds that cannot be given are refused", () => {
  assert.throws(() => odds("100d100", 0, { workLimit: 100 }), refusal("too_complex"));
  assert.throws(() => odds("d6; d8"), refusal("several_results"));
  assert.throws(() => Expression.parse("2xd6").summary(), refusal("several_results"));
  assert.throws(() => odds("d6", 1), refusal("out_of_range"));
  assert.throws(() => odds("d2+9007199254740992"), refusal("overflow"));
});

test("a summary reaches past the odds, and a simulation repeats from its seed", () => {
  const { mean, min, max } = Expression.parse("100000d1000").summary();
  assert.deepEqual([mean, min, max], [50_050_000, 100_000, 100_000_000]);

  const simulate = (seed) => Expression.parse("d6; d1").simulate(seed, 6000);
  const [fair, fixed] = simulate(1n);
  assert.deepEqual(fixed.outcomes, [{ value: 1, exact: "1", word: null, count: 6000 }]);
  assert.ok(fair.outcomes.every(({ count }) => Math.abs(count - 1000) < 150));
  assert.deepEqual(simulate(1n)[0], fair);
  assert.notDeepEqual(simulate(2n)[0], fair);
});

test("a bound that is unknown is told from none", () => {
  for (const [notation, isKnown] of [
    ["d6!", true],
    ["let @n = d6! in @n*@n-@n", false],
  ]) {
    const expression = Expression.parse(notation);
    for (const { max, knowsBounds } of [expression.odds(), expression.summary()]) {
      assert.deepEqual([max, knowsBounds], [null, isKnown]);
    }
  }
});

test("the odds list just the totals that a roll gives", () => {
  const half = Expression.parse("d3/2");
  const totalsOf = ({ outcomes }) => outcomes.map(({ value }) => value);
  const rolled = [1, 2, 3].map((face) => half.roll([face]));
  assert.deepEqual(rolled, [0.5, 1, 1.5]);
  assert.deepEqual([half.odds(), ...half.simulate(1, 99)].map(totalsOf), [rolled, rolled]);
  assert.deepEqual(totalsOf(half.floored().odds()), [0, 1]);
});
