import assert from "node:assert/strict";
import { test } from "node:test";
import { Expression, labelTotal, namedValue } from "dicecore";
import { refusal } from "./support.js";

const rule = Expression.parse(
  'let @hit = d20 >= 10, @half = d6/2, @w = d{"up", "down"} in if @hit then d6[cold iron] else d4[fire]',
);
const outcome = rule.rollOutcome([12, 3, 2, 5]);

test("a label has its total, and a name its value", () => {
  const totals = ["cold iron", "fire", "acid"].map((label) => labelTotal(outcome, label));
  assert.deepEqual(totals, [5, 0, 0]);
  const values = ["hit", "half", "w", "crit"].map((name) => namedValue(outcome, name));
  assert.deepEqual(values, [1, 1.5, "down", null]);
});

test("a near miss names the match", () => {
  for (const [ask, message] of [
    [() => labelTotal(outcome, "Fire"), /"fire"/],
    [() => labelTotal(outcome, "coldiron"), /"cold iron"/],
    [() => namedValue(outcome, "Hit"), /"hit"/],
    [() => namedValue(outcome, "@hit"), /"hit"/],
    [() => rule.wrap("@it//2", { label: "Fire" }), /"fire"/],
    [() => rule.addDice(1, { label: "FIRE" }), /"fire"/],
    [() => rule.multiplyDice(2, { label: "cold_iron" }), /"cold iron"/],
    [() => rule.addModifier("!", { label: " fire" }), /"fire"/],
  ]) {
    assert.throws(ask, refusal("unknown_name", { message }));
  }
  assert.throws(() => rule.oddsOf("Hit"), refusal("unknown_name", { hint: /`@hit`/ }));
  assert.equal(rule.wrap("@it//2", { label: "acid" }).text, rule.text);
});

test("a line of several results needs the index of one", () => {
  const line = Expression.parse("d6[fire]; d8[fire]").rollOutcome([2, 7]);
  assert.equal(labelTotal(line, "fire", 1), 7);
  assert.throws(() => labelTotal(line, "fire"), refusal("several_results"));
  assert.throws(() => namedValue(line, "n", 2), refusal("out_of_range"));
  assert.throws(() => labelTotal(line, 1), TypeError);
});
