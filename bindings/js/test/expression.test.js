import assert from "node:assert/strict";
import { test } from "node:test";
import { DiceRng, Expression } from "dicecore";
import { engine } from "../dist/engine.js";
import { refusal } from "./support.js";

const parse = Expression.parse;

test("an expression describes itself", () => {
  const expression = parse("2 x D20 + @hit; d6+@str  # sword");
  assert.deepEqual(expression.variables, ["hit", "str"]);
  assert.deepEqual([expression.resultCount, expression.comment], [3, "sword"]);
  assert.deepEqual(
    [1, 2, 3].map((index) => expression.resultNotation(index)),
    ["d20+@hit", "d6+@str", null],
  );
  assert.equal(JSON.stringify(expression), '"2 x D20 + @hit; d6+@str  # sword"');
  assert.equal(`${parse("1 D 6 + 2")}`, "d6+2");
  assert.throws(() => parse(20), TypeError);
});

test("spans count UTF-16 units", () => {
  const notation = "d6[🔥é] + 2d6 x 5";
  const start = notation.indexOf("x");
  assert.throws(() => parse(notation), refusal("ambiguous", { start, hint: /\*/ }));

  const text = "d6[🔥\ud800] × d8; d4";
  const [first, second] = parse(text).rollOutcome([1, 2, 3]).results;
  assert.equal(text.slice(first.terms[1].start, first.terms[1].end), "d8");
  assert.equal(text.slice(second.start, second.end), "d4");
});

test("an outcome is plain data that tells each die's story", () => {
  const outcome = parse("3d6r!k2[fire]/2").rollOutcome([1, 6, 2, 5, 4]);
  assert.deepEqual(JSON.parse(JSON.stringify(outcome)), outcome);
  const [{ total, exact, labels, terms }] = outcome.results;
  assert.deepEqual([total, exact], [7.5, "15/2"]);
  assert.deepEqual(labels, [{ label: "fire", total: 7.5, exact: "15/2" }]);
  const marks = (thing) => Object.keys(thing).filter((key) => thing[key] === true);
  assert.deepEqual(
    terms[0].dice.map((die) => [die.value, die.faces.map((face) => face.value), ...marks(die)]),
    [
      [5, [1, 5], "isRerolled", "isKept"],
      [10, [6, 4], "isExploded", "isKept", "isNaturalHighest"],
      [2, [2], "isDropped"],
    ],
  );
});

test("variables are exact integers, and a missing one is named", () => {
  const attack = parse("d20+@str");
  assert.equal(attack.roll([10], { variables: { str: 3n, unused: "any" } }), 13);
  assert.throws(
    () => attack.roll([10]),
    refusal("missing_variable", { message: /@str/, start: 4 }),
  );
  assert.throws(() => parse("@constructor").roll([]), refusal("missing_variable"));
  for (const str of [2 ** 53, 2n ** 63n]) {
    assert.throws(() => attack.roll([10], { variables: { str } }), refusal("out_of_range"));
  }
  assert.throws(() => attack.roll([10], { variables: { str: true } }), TypeError);
});

test("values in an array are refused, even where no variable needs them", () => {
  const byName = { name: "TypeError", message: /by name/ };
  for (const expression of [parse("d20"), parse("d20+@str")]) {
    for (const inputs of [[3, 4], { variables: [3, 4] }]) {
      assert.throws(() => expression.roll([10], inputs), byName);
      assert.throws(() => expression.odds(0, inputs), byName);
    }
  }
});

test("an integer past 2^53 is refused as a number and exact as a BigInt", () => {
  const rng = DiceRng.fromSeed(42);
  const large = parse("d1+9007199254740992");
  assert.throws(() => large.roll(rng), refusal("overflow", { message: /9007199254740993/ }));
  assert.throws(() => large.rollOutcome(rng), refusal("overflow"));
  assert.throws(() => parse("d{9007199254740993}*0").rollOutcome(rng), refusal("overflow"));
  assert.equal(rng.drawCount, 0n);
  assert.deepEqual(large.rollTotals(rng), [{ numerator: 9007199254740993n, denominator: 1n }]);
  assert.equal(parse("-9007199254740990-d1").roll(rng), Number.MIN_SAFE_INTEGER);
});

test("an outcome too large to hand over is refused, and its totals are not", () => {
  const rng = DiceRng.fromSeed(42);
  const nested = parse(`1000x${"(".repeat(60)}d6[${"a".repeat(3700)}]${")[b]".repeat(60)}`);
  assert.throws(() => nested.rollOutcome(rng), refusal("limit", { message: /64 MiB/ }));
  assert.equal(rng.drawCount, 0n);
  assert.equal(nested.rollTotals(rng).length, 1000);
});

test("a failed roll leaves the generator as it was", () => {
  const rng = DiceRng.fromSeed(42);
  assert.throws(() => parse("d6/(d1-1)").roll(rng), refusal("division_by_zero"));
  assert.throws(() => parse("2xd6").roll(rng), refusal("several_results"));
  assert.throws(() => parse("11d6").roll(rng, { drawLimit: 10 }), refusal("limit"));
  assert.equal(rng.drawCount, 0n);
});

test("supplied faces say which die is next, and all must be used", () => {
  const neededDie = {
    notation: "dF",
    sides: 3,
    customFaces: [-1, 0, 1],
    highestIndex: 2,
    lowestIndex: 0,
  };
  assert.throws(() => parse("d6+dF").roll([4]), refusal("faces_exhausted", { neededDie }));
  assert.throws(() => parse("d6").roll([4, 4]), refusal("faces_left_over"));
  assert.throws(() => parse("d6").roll([7]), refusal("invalid_face"));
  assert.throws(() => parse("d6").roll(), TypeError);
});

test("a function may be the source, and may itself roll", () => {
  const rng = DiceRng.fromSeed(42);
  assert.equal(
    parse("2d6+5").roll((die) => parse(die.notation).roll(rng) - 1),
    9,
  );
  assert.throws(() => parse("d6").roll(() => 6), refusal("invalid_face"));
  for (const answer of [-1, 0.5, 2 ** 32, undefined]) {
    assert.throws(() => parse("d6").roll(() => answer), refusal("source_failed"));
  }
  const cause = new Error("the die fell off the table");
  const clumsy = () => {
    throw cause;
  };
  assert.throws(() => parse("d6").roll(clumsy), refusal("source_failed", { cause }));
});

test("memory stays level though nothing is freed and no finaliser runs", () => {
  const { memory } = engine.initSync();
  const first = parse("d6+1");
  const churn = (from) => {
    for (let bonus = from; bonus < from + 4000; bonus++) {
      parse(`4d6k3+${bonus}`).rollOutcome(DiceRng.fromSeed(bonus));
      assert.throws(() => parse(`${bonus}d`));
    }
    return memory.buffer.byteLength;
  };
  const warm = churn(10_000);
  assert.ok(churn(20_000) <= warm + 65_536);
  assert.equal(first.roll([3]), 4);
});

test("an expression is not mistaken for those that its caller parses meanwhile", () => {
  const flood = () => {
    for (let sides = 1000; sides < 1600; sides++) parse(`d${sides}`);
    return 1;
  };
  const attack = parse("d4[fire]+@str");
  const inputs = { variables: Object.defineProperty({}, "str", { get: flood }) };
  assert.equal(attack.roll([4], inputs), 5);
  assert.equal(attack.rollOutcome(flood, inputs).results[0].total, 3);
  assert.equal(attack.odds(0, inputs).max, 5);
  const part = Object.defineProperty({}, "term", { get: () => flood() - 1 });
  assert.equal(attack.addDice(1, part).text, "2d4[fire]+@str");
});
