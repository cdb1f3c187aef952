// What has been released must stay. `surface.txt` has a line for each export, member and field of
// the type declarations. Lines are only ever added to it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as dicecore from "dicecore";
import ts from "typescript";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

function declaredSurface() {
  const entry = path("../dist/index.d.ts");
  const program = ts.createProgram([entry], { module: ts.ModuleKind.NodeNext, noLib: true });
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const print = (node) =>
    printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/\s+/g, " ");

  const exports = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(entry)),
  );
  return exports.flatMap((symbol) => {
    const [node] = checker.getAliasedSymbol(symbol).declarations;
    const isValue = Object.hasOwn(dicecore, symbol.name);
    const parents = node.heritageClauses?.map(print) ?? [];
    // A union has a line for each of its members, so that it can grow.
    const parts = ts.isFunctionDeclaration(node)
      ? [node]
      : (node.members ?? node.type.types ?? [node.type]);
    const visible = parts.map(print).filter((line) => !/^(#private|private )/.test(line));
    return [isValue ? "value" : "type", ...parents, ...visible].map(
      (line) => `${symbol.name}: ${line.trim()}`,
    );
  });
}

const declared = declaredSurface();
const released = readFileSync(path("surface.txt"), "utf8").trim().split("\n");
const missingFrom = (lines, others) => others.filter((line) => !lines.includes(line)).join("\n");

test("nothing that was released has gone or changed", () => {
  const gone = missingFrom(declared, released);
  assert.ok(!gone, `programs may rely on these:\n${gone}`);
});

test("nothing is exported that surface.txt does not list", () => {
  const added = missingFrom(released, declared);
  assert.ok(!added, `to release these for good, add them to surface.txt:\n${added}`);
});

test("the engine's data has just the fields that are declared", () => {
  const { describeOutcome, Expression, RollList, Tables } = dicecore;
  const expression = Expression.parse("let @n = d6[fire] in @n");
  const outcome = expression.rollOutcome([1]);
  const [result] = outcome.results;
  const [odds, [histogram]] = [expression.odds(), expression.simulate(1, 1)];
  const list = RollList.parse("d6\nd");
  const tables = Tables.parse("Table,Item,Weight\nChest,rope,1\nGems,ruby,lots", "loot");
  const [chest] = tables.tables;
  const samples = {
    Expression: expression,
    Outcome: outcome,
    RollResult: result,
    LabelTotal: result.labels[0],
    NameValue: result.names[0],
    Term: result.terms[0],
    RolledDie: result.terms[0].dice[0],
    Face: result.terms[0].dice[0].faces[0],
    Total: expression.rollTotals([1])[0],
    Odds: odds,
    OddsRow: odds.outcomes[0],
    Contest: odds.compare(odds),
    Summary: expression.summary(),
    Histogram: histogram,
    HistogramRow: histogram.outcomes[0],
    VariableValue: Expression.parse("@a").rollOutcome([], { variables: { a: 1 } }).variables[0],
    WrittenTerm: expression.terms()[0],
    Note: Expression.parse("d66").notes()[0],
    Piece: describeOutcome(outcome)[0][0],
    ListEntry: list.entries[0],
    BadLine: list.badLines[0],
    Tables: tables,
    Problem: tables.problems[0],
    Table: chest,
    Row: chest.rows[0],
    Drop: chest.roll(dicecore.lowestFaces)[0],
    Rates: chest.rates(),
    Rate: chest.rates().items[0],
  };
  for (const [type, sample] of Object.entries(samples)) {
    const fields = released.flatMap(
      (line) => line.match(`^${type}: readonly (\\w+): (.*);`)?.[1] ?? [],
    );
    assert.deepEqual(Object.keys(sample).sort(), fields.sort(), type);
  }
});
