// The package gives the fields of the command's JSON, in camelCase.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { env } from "node:process";
import { test } from "node:test";
import { DiceRng, Expression } from "dicecore";

const camelCase = (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** The command's results, less the fields that describe its own input. */
function command(...words) {
  assert.ok(
    env.DICE_COMMAND,
    "set DICE_COMMAND to the `dice` program, as `cargo xtask test js` does",
  );
  const { results } = JSON.parse(
    execFileSync(env.DICE_COMMAND, [...words, "--json"]),
    (_, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).map(([key, field]) => [camelCase(key), field]))
        : value,
  );
  for (const result of results) {
    delete result.name;
    delete result.input;
    delete result.comment;
    delete result.draws;
    delete result.variables;
  }
  return results;
}

test("odds are the command's", () => {
  for (const notation of ["3d4k2/2", "d4!"]) {
    assert.deepEqual([{ ...Expression.parse(notation).odds() }], command("odds", notation));
  }
});

test("a simulation is the command's", () => {
  const results = command("simulate", "--seed", "7", "--trials", "500", "2d4; d6!");
  assert.deepEqual(Expression.parse("2d4; d6!").simulate(7, 500), results);
});

test("an outcome is the command's", () => {
  const notation = "2x8d6r!k5[fire]/3-dF; {d20,2d10e}kh+2[rage]; 9d10min2>=8f2";
  const outcome = Expression.parse(notation).rollOutcome(DiceRng.fromSeed(7));
  assert.deepEqual(outcome.results, command("--seed", "7", notation));
});

test("a rule's outcome, odds and simulation are the command's", () => {
  const notation =
    'let @p = 2d{"a", "a"+"b", ""}, @n = count(@p == "a") in if @n then "hit" else "miss"';
  const rule = Expression.parse(notation);
  assert.deepEqual(rule.rollOutcome(DiceRng.fromSeed(7)).results, command("--seed", "7", notation));
  assert.deepEqual([{ ...rule.odds() }], command("odds", notation));
  assert.deepEqual([{ ...rule.oddsOf("n") }], command("odds", "--of", "n", notation));
  assert.deepEqual(
    rule.simulate(7, 50),
    command("simulate", "--seed", "7", "--trials", "50", notation),
  );
});
