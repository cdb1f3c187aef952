import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Checksum,
  describeOutcome,
  DiceRng,
  Expression,
  FacesThen,
  highestFaces,
  lowestFaces,
  replayOutcome,
  rerollOutcome,
} from "dicecore";
import { refusal } from "./support.js";

const { parse } = Expression;
const sent = (value) => JSON.parse(JSON.stringify(value));
const diceOf = ({ results }) => results.flatMap(({ terms }) => terms.flatMap(({ dice }) => dice));

test("a client rebuilds an outcome from the little that it depends on", () => {
  const line = parse('2d6r<3+@__proto__; 3d4es+dF+@big%2; d{"a", "b"}');
  const inputs = { variables: { ["__proto__"]: 3, big: 2n ** 63n - 1n } };
  for (let seed = 0; seed < 30; seed++) {
    const rng = DiceRng.fromSeed(seed);
    const outcome = rerollOutcome(line.rollOutcome(rng, inputs), [3, 0], rng);
    const { text, draws, thrownAgain, variables } = outcome;
    assert.deepEqual(replayOutcome(sent({ text, draws, thrownAgain, variables })), outcome);
  }
});

test("a replay that does not fit its text is refused", () => {
  for (const [replay, kind] of [
    [{ draws: [1] }, "faces_exhausted"],
    [{ draws: [1, 2, 3] }, "faces_left_over"],
    [{ draws: [1, 7] }, "invalid_face"],
    [{ draws: [1, 2.5] }, "out_of_range"],
    [{ thrownAgain: [2] }, "out_of_range"],
    [{ text: "2d6+@a" }, "missing_variable"],
    [{ text: "2d6+@a", variables: [{ name: "a", exact: "" }] }, "syntax"],
    [{ text: "2d" }, "syntax"],
  ]) {
    assert.throws(() => replayOutcome({ text: "2d6", draws: [1, 2], ...replay }), refusal(kind));
  }
  assert.throws(
    () => replayOutcome({ text: "2d6", draws: [1, 2] }, { drawLimit: 1 }),
    refusal("limit"),
  );
  for (const replay of [null, "2d6", { text: "d6" }, { draws: [] }, { text: "d6", draws: "1" }]) {
    assert.throws(() => replayOutcome(replay), TypeError);
  }
});

test("a reroll throws the chosen dice, keeps the others and works the rule out anew", () => {
  const attack = parse("d4; if d20 >= @ac then 2d6 else 0");
  const miss = attack.rollOutcome([2, 3], { variables: { ac: 15 } });
  const before = sent(miss);
  const hit = rerollOutcome(before, [miss.results[1].terms[0].dice[0].index], [17, 5, 6]);
  assert.deepEqual([hit.draws, hit.thrownAgain, hit.results[1].total], [[2, 17, 5, 6], [1], 11]);
  assert.deepEqual(
    diceOf(hit).map((die) => die.isThrownAgain),
    [false, true, false, false],
  );
  assert.deepEqual(before, miss);
  assert.deepEqual(rerollOutcome(hit, [3], [1]).thrownAgain, [1, 3]);
});

test("a reroll that fails leaves the generator as it was", () => {
  const rng = DiceRng.fromSeed(42);
  const outcome = parse("6/(d6-1)").rollOutcome([3]);
  // Seed 42 begins with a 1.
  assert.throws(() => rerollOutcome(outcome, [0], rng), refusal("division_by_zero"));
  assert.throws(() => rerollOutcome(outcome, [1], rng), refusal("out_of_range"));
  assert.throws(() => rerollOutcome(outcome, 0, rng), TypeError);
  assert.equal(rng.drawCount, 0n);
});

test("the checksum is that of the other languages", () => {
  const checksum = new Checksum();
  checksum.addOutcome(parse("d8+3").rollOutcome([1]));
  assert.equal(checksum.value, 0xbb1b696f628e4e71n);
  checksum.addOutcome(sent(parse("(d4)d6e/4; dF").rollOutcome([2, 6, 1, 3, -1])));
  const resumed = Checksum.parse(sent(checksum));
  resumed.addTotal(parse("-7/2").rollTotals([])[0]);
  assert.deepEqual([checksum, resumed].map(String), ["77450dd3436a5a94", "a50818e5ce586f32"]);

  const [whole, exact] = [new Checksum(5n), new Checksum(5)];
  whole.addTotal(7);
  exact.addTotal({ numerator: 14n, denominator: 2n });
  assert.equal(whole.value, exact.value);
  assert.equal(Checksum.parse(String(new Checksum(5))).value, 5n);
  assert.throws(() => whole.addTotal(2.5), refusal("out_of_range"));
  assert.throws(() => Checksum.parse("12"), refusal("invalid_state"));
});

test("an outcome that needed a higher draw limit can still be used", () => {
  const checksum = new Checksum();
  checksum.addOutcome({ text: "100001d1", draws: Array(100_001).fill(1) });
  assert.notEqual(checksum.value, 0n);
});

test("the highest and lowest faces end their explosions and rerolls", () => {
  assert.deepEqual(parse("d6!+dF+d{3,9,4}").rollOutcome(highestFaces).draws, [6, 5, 1, 9]);
  assert.deepEqual(parse("d6rr1+dF").rollOutcome(lowestFaces).draws, [1, 2, -1]);
});

test("known faces last for several rolls, and then the generator takes over", () => {
  const source = new FacesThen([20, 4], DiceRng.fromSeed(42));
  assert.equal(parse("d20").roll(source), 20);
  assert.throws(() => parse("2d6/0").roll(source), refusal("division_by_zero"));
  assert.equal(source.remaining, 1);
  assert.deepEqual(parse("2d6").rollOutcome(source).draws, [4, 1]);
  assert.deepEqual([parse("d6").roll(source), source.remaining], [3, 0]);
  assert.equal(parse("2d8").roll(new FacesThen([2], highestFaces)), 10);
  assert.throws(() => new FacesThen([2], [3]), TypeError);
});

test("the pieces of each result spell its description", () => {
  const line = parse("2d20kh+@str[🔥]; let @n = d6 in @n/2");
  const outcome = rerollOutcome(line.rollOutcome([7, 2, 5], { variables: { str: 3 } }), [1], [20]);
  const pieces = describeOutcome(outcome);
  const spell = (pieces) => pieces.map(({ text }) => text).join("");
  assert.deepEqual(
    pieces.map(spell),
    outcome.results.map(({ description }) => description),
  );

  const find = (result, kind) => pieces[result].findLast((piece) => piece.kind === kind);
  assert.deepEqual(find(0, "face"), {
    kind: "face",
    text: "20",
    value: 20,
    exact: "20",
    term: 0,
    die: 1,
  });
  assert.deepEqual([find(0, "variable").value, find(0, "label").text], [3, "🔥"]);
  assert.deepEqual([find(0, "thrown_again").die, find(1, "face").die], [1, 2]);
  assert.deepEqual([find(1, "total").value, find(1, "total").exact], [2.5, "5/2"]);
  assert.equal(spell(describeOutcome(outcome, { inSteps: true })[1]), "@n = d6 (5)\n@n (5) / 2");
});
