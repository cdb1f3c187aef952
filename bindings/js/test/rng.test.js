import assert from "node:assert/strict";
import { createCipheriv } from "node:crypto";
import { test } from "node:test";
import { DiceRng, Expression } from "dicecore";
import { refusal } from "./support.js";

test("every kind of snapshot goes on as the generator does", () => {
  const rng = DiceRng.fromSeed(42);
  rng.nextWord();
  const copies = [
    rng.clone(),
    DiceRng.fromBytes(rng.toBytes()),
    DiceRng.fromBytes(rng.toBytes().buffer),
    DiceRng.parse(JSON.parse(JSON.stringify(rng))),
  ];
  rng.toBytes().fill(0);
  for (const each of [rng, ...copies]) {
    assert.deepEqual([each.nextWord(), each.drawCount], [6990951692964543102n, 2n]);
  }
});

test("a damaged state is refused", () => {
  assert.throws(() => DiceRng.parse("01ff"), refusal("invalid_state"));
  assert.throws(() => DiceRng.fromBytes(new Uint8Array(41)), refusal("invalid_state"));
  assert.throws(() => DiceRng.fromBytes("01ff"), TypeError);
});

test("a seed is never wrapped, rounded or guessed", () => {
  for (const seed of [-1, -1n, 2n ** 64n, 1.5, NaN, 2 ** 53]) {
    assert.throws(() => DiceRng.fromSeed(seed), refusal("out_of_range"), String(seed));
  }
  for (const seed of ["42", undefined, null])
    assert.throws(() => DiceRng.fromSeed(seed), TypeError);
  assert.throws(() => new DiceRng(42), /fromSeed/);
});

test("fresh seeds differ and use all 64 bits", () => {
  const seeds = Array.from({ length: 64 }, () => DiceRng.randomSeed());
  assert.equal(
    seeds.reduce((bits, seed) => bits | seed),
    2n ** 64n - 1n,
  );
});

test("a generator from entropy is ChaCha20 under a whole fresh key, and is restored", () => {
  const [rng, other] = [DiceRng.fromEntropy(), DiceRng.fromEntropy()];
  const key = rng.toBytes().slice(1, 33);
  for (const start of [0, 8, 16, 24]) {
    assert.notDeepEqual(key.slice(start, start + 8), other.toBytes().slice(start + 1, start + 9));
  }
  const stream = createCipheriv("chacha20", key, new Uint8Array(16)).update(new Uint8Array(80));
  assert.equal(rng.nextWord(), stream.readBigUInt64LE(0));
  Expression.parse("8d4").roll(rng);
  for (const each of [rng.clone(), DiceRng.parse(String(rng)), rng]) {
    assert.deepEqual([each.nextWord(), each.drawCount], [stream.readBigUInt64LE(72), 10n]);
  }
});

test("a stream's key may be bytes", () => {
  const rng = DiceRng.fromStream(42, Uint8Array.of(7, 0, 0, 0, 0, 0, 0, 0));
  assert.equal(rng.nextWord(), 5737794832870553470n);
});

test("BigInt bounds give a BigInt", () => {
  // With 2^63 sides the index is the first word's top 63 bits.
  assert.equal(DiceRng.fromSeed(42).nextInt(-(2n ** 63n), 0n), 773499382201279371n - 2n ** 63n);
});

test("a refused draw leaves the generator as it was", () => {
  const rng = DiceRng.fromSeed(42);
  assert.throws(() => rng.nextInt(3, 3), refusal("out_of_range"));
  assert.throws(() => rng.nextInt(0, 2 ** 60), refusal("out_of_range"));
  for (const weights of [[], [0, 0], [1, -1], [1, NaN], [1, Infinity]]) {
    assert.throws(() => rng.pickWeighted(weights), refusal("out_of_range"));
  }
  assert.throws(() => rng.shuffle(Object.freeze([1, 2, 3])), TypeError);
  assert.throws(() => rng.shuffle(new Set([1, 2, 3])), TypeError);
  assert.equal(rng.drawCount, 0n);
});

test("generators that take turns, even inside one roll, keep their own sequences", () => {
  const roll = Expression.parse("3d1000");
  const alone = (seed) => {
    const rng = DiceRng.fromSeed(seed);
    return [roll.roll(rng), roll.roll(rng), roll.roll(rng)];
  };
  const [first, second] = [DiceRng.fromSeed(1), DiceRng.fromSeed(2)];
  const [firsts, seconds] = [[roll.roll(first)], [roll.roll(second)]];
  const meddling = {
    get variables() {
      seconds.push(roll.roll(second));
      return {};
    },
  };
  firsts.push(roll.roll(first, meddling));
  seconds.push(roll.roll(second));
  firsts.push(roll.roll(first));
  assert.deepEqual([firsts, seconds], [alone(1), alone(2)]);
});
