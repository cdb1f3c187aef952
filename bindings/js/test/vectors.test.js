import assert from "node:assert/strict";
import { test } from "node:test";
import { DiceError, DiceRng, Expression, SEQUENCE_VERSION } from "dicecore";
import { cases, list, rows } from "./support.js";

const exact = (totals) =>
  totals.map(({ numerator: n, denominator: d }) => (d === 1n ? `${n}` : `${n}/${d}`)).join(";");

const variablesOf = (pairs) =>
  Object.fromEntries(
    list(pairs)
      .map((pair) => pair.split("="))
      .map(([name, value]) => [name, BigInt(value)]),
  );

function generator(seed, key) {
  if (key.startsWith("text:")) return DiceRng.fromStream(BigInt(seed), key.slice(5));
  if (key.startsWith("id:")) return DiceRng.fromStreamId(BigInt(seed), BigInt(key.slice(3)));
  return DiceRng.fromSeed(BigInt(seed));
}

test("replays the sequence", () => {
  assert.equal(SEQUENCE_VERSION, 1);
  for (const [seed, key, draw, argument, results, state] of rows("sequence.tsv")) {
    const rng = generator(seed, key);
    const numbers = list(argument).map(Number);
    const repeat = (next) => list(results).map(() => next());
    const drawn = {
      words: () => repeat(() => rng.nextWord()),
      faces: () => repeat(() => Expression.parse(`d${argument}`).roll(rng)),
      integers: () => repeat(() => rng.nextInt(...numbers)),
      doubles: () => repeat(() => rng.nextDouble()),
      picks: () => repeat(() => rng.pickWeighted(numbers)),
      shuffle() {
        const items = [...Array(numbers[0]).keys()];
        rng.shuffle(items);
        return items;
      },
    }[draw]();
    assert.deepEqual([drawn.join(), rng.toString()], [results, state], `${seed} ${key} ${draw}`);
  }
});

test("replays the keyed generator", () => {
  const roll = Expression.parse("3d6");
  for (const [before, words, totals, after] of rows("chacha.tsv")) {
    for (const [expected, draw] of [
      [words, (rng) => rng.nextWord()],
      [totals, (rng) => roll.roll(rng)],
    ]) {
      const rng = DiceRng.parse(before);
      const drawn = list(expected).map(() => draw(rng));
      assert.deepEqual([drawn.join(), rng.toString()], [expected, after], before);
    }
  }
});

test("replays the seeded rolls, as totals and as outcomes", () => {
  for (const [notation, seed, expected, state] of ["seeded.tsv", "mechanics-seeded.tsv"].flatMap(
    rows,
  )) {
    const expression = Expression.parse(notation);
    const forms = [
      (rng) => exact(expression.rollTotals(rng)),
      (rng) =>
        expression
          .rollOutcome(rng)
          .results.map((result) => result.exact)
          .join(";"),
    ];
    for (const roll of forms) {
      const rng = DiceRng.fromSeed(BigInt(seed));
      const rolled = Array.from({ length: 5 }, () => roll(rng)).join(" ");
      assert.deepEqual([rolled, rng.toString()], [expected, state], notation);
    }
  }
});

test("replays the notation's cases with supplied faces", () => {
  for (const [notation, faces, pairs, expected] of rows("notation.tsv")) {
    const variables = variablesOf(pairs);
    const [, kind] = expected.split("refused ");
    const source = faces === "" && kind ? DiceRng.fromSeed(1) : list(faces).map(BigInt);
    const roll = () => exact(Expression.parse(notation).rollTotals(source, { variables }));
    if (kind) assert.throws(roll, (e) => e instanceof DiceError && e.kind === kind, notation);
    else assert.equal(roll(), expected, notation);
  }
});

test("replays the rules with supplied faces", () => {
  for (const [notation, faces, pairs, expected] of rows("mechanics-faces.tsv")) {
    const isRefused = expected === "refused";
    const source = faces === "" && isRefused ? DiceRng.fromSeed(1) : list(faces).map(BigInt);
    const roll = () =>
      Expression.parse(notation.replaceAll("\\n", "\n"))
        .rollOutcome(source, { variables: variablesOf(pairs) })
        .results.map(({ word, exact }) => (word === null ? exact : `"${word}"`))
        .join(";");
    if (isRefused) assert.throws(roll, DiceError, notation);
    else assert.equal(roll(), expected, notation);
  }
});

test("replays the mechanics of video games, with their odds", () => {
  for (const { name, notation, variables, outcomes, seeded } of cases("numbers.jsonl")) {
    const rule = Expression.parse(notation);
    const rows = rule.odds(0, { variables }).outcomes;
    const found = new Map(rows.map((row) => [row.word ?? row.exact, row.probability]));
    assert.equal(found.size, outcomes.length, name);
    for (const [result, chance] of outcomes) {
      assert.ok(Math.abs(found.get(result) - chance) <= chance * 1e-9, `${name}: ${result}`);
    }
    for (const [seed, expected] of seeded) {
      const [{ word, exact }] = rule.rollOutcome(DiceRng.fromSeed(seed), { variables }).results;
      assert.equal(word ?? exact, expected, name);
    }
  }
});
