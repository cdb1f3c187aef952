import assert from "node:assert/strict";
import { test } from "node:test";
import { Expression } from "dicecore";
import { refusal } from "./support.js";

const { parse } = Expression;

test("terms, labels and names need no roll, and their spans slice the text", () => {
  const rule = parse("let @hit = (@n)dF[🔥] in @hit + (5d10>=8) * 2[é]");
  const terms = rule.terms();
  assert.deepEqual(
    terms.map(({ kind, label, name, count, sides }) => [kind, label, name, count, sides]),
    [
      ["dice", "🔥", null, null, 3],
      ["binding", null, "hit", null, null],
      ["dice", null, null, 5, 10],
      ["value", "é", null, null, null],
    ],
  );
  assert.deepEqual([terms[0].isCustom, terms[0].isCount], [true, false]);
  assert.deepEqual([terms[2].isCustom, terms[2].isCount], [false, true]);
  for (const { text, start, end, label, labelStart, labelEnd } of terms) {
    assert.equal(rule.text.slice(start, end), text);
    assert.equal(labelStart === null ? null : rule.text.slice(labelStart, labelEnd), label);
  }
  assert.deepEqual([rule.labels(), rule.names()], [["🔥", "é"], ["hit"]]);
  assert.throws(() => parse("9007199254740993d6").terms(), refusal("overflow"));
});

test("a note's spelling takes the place of its span", () => {
  const text = "d4[🔥]; 3d6x5; 1/0";
  const [slip, failure] = parse(text).notes();
  assert.equal(slip.kind, "x_explodes");
  assert.equal(
    text.slice(0, slip.start) + slip.spelling + text.slice(slip.end),
    "d4[🔥]; 3d6*5; 1/0",
  );
  assert.deepEqual([failure.kind, failure.spelling], ["never_rolls", null]);
  assert.deepEqual(parse("5d10>=8").notes(), []);
});

test("each edit gives a new expression", () => {
  const sword = parse("d8[slashing]+2d6[fire] # sword");
  const [fire, first] = [{ label: "fire" }, { term: 0 }];
  for (const [edited, text] of [
    [sword.plus("d4"), "d8[slashing]+2d6[fire]+d4"],
    [sword.plus(parse("d4 # bless")), "d8[slashing]+2d6[fire]+d4"],
    [sword.wrap("@it//2", fire), "d8[slashing]+(2d6//2)[fire]"],
    [sword.wrap("@it//2", { label: "cold" }), "d8[slashing]+2d6[fire]"],
    [sword.addDice(2, first), "3d8[slashing]+2d6[fire]"],
    [sword.addDice(-1, fire), "d8[slashing]+d6[fire]"],
    [sword.multiplyDice(2), "2d8[slashing]+4d6[fire]"],
    [sword.addModifier("r<=2", fire), "d8[slashing]+2d6r<=2[fire]"],
  ]) {
    assert.equal(String(edited), String(parse(`${text} # sword`)));
  }
  const doubled = parse("2*@weapon").substitute("weapon", "d6+@str");
  assert.deepEqual(
    [doubled.variables, doubled.roll([4], { variables: { str: 3 } })],
    [["str"], 14],
  );
  assert.equal(parse("d8*1.5").floored().odds().probability(4), 1 / 8);
});

test("an edit that cannot be made is refused", () => {
  const dagger = parse("d4");
  assert.throws(() => dagger.addModifier("k2"), refusal("out_of_range", { start: null }));
  assert.throws(() => dagger.substitute("str", "3"), refusal("unknown_name"));
  assert.throws(() => dagger.addDice(1, { term: 1 }), refusal("out_of_range"));
  assert.throws(() => dagger.addDice(0.5), refusal("out_of_range"));
  assert.throws(() => dagger.multiplyDice(-1), refusal("out_of_range"));
  assert.throws(() => dagger.plus("2d6 x 5"), refusal("ambiguous", { start: 4, end: 5 }));
  assert.throws(() => dagger.plus(3), TypeError);
  for (const part of ["fire", null, {}, { label: 1 }, { label: "fire", term: 0 }]) {
    assert.throws(() => dagger.addDice(1, part), TypeError);
  }
});
