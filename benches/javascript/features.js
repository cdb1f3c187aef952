// The other calls of the npm package, each with a small input and a large one.

import {
  Checksum,
  Deck,
  describeOutcome,
  DiceRng,
  Expression,
  labelTotal,
  namedValue,
  rerollOutcome,
  RollList,
  Tables,
} from "../../bindings/js/dist/index.js";
import { leastTimes, printTable } from "./timing.js";

const rng = DiceRng.fromSeed(42);
const both = [rng, DiceRng.fromSeed(43)];
let turn = 0;
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

function ofRule(name, notation, variables) {
  const rule = Expression.parse(notation);
  const outcome = rule.rollOutcome(rng, { variables });
  const [odds, checksum] = [rule.odds(0, { variables }), new Checksum()];
  const steps = {
    "A total with variables": () => rule.roll(rng, { variables }),
    "The same, from two generators in turn": () => rule.roll(both[turn++ % 2], { variables }),
    "An exact total": () => rule.rollTotals(rng, { variables }),
    "An outcome": () => rule.rollOutcome(rng, { variables }),
    "The pieces of an outcome": () => describeOutcome(outcome),
    "A label's total": () => labelTotal(outcome, "fire"),
    "A name's value": () => namedValue(outcome, "n"),
    "A reroll": () => rerollOutcome(outcome, [0], rng),
    "An outcome's checksum": () => checksum.addOutcome(outcome),
    Odds: () => rule.odds(0, { variables }),
    "A chance from odds": () => odds.atLeast(10),
  };
  return [name, steps];
}

function ofFiles(count) {
  const rolls = lines(count, (index) => `Roll ${index} = ${1 + (index % 9)}d6+${index}`);
  const rows = lines(count, (index) => `item ${index},${1 + (index % 7)},${1 + (index % 3)}d6`);
  const file = `Item,Weight,Amount\n${rows}`;
  const [list, table] = [RollList.parse(rolls), Tables.parse(file, "Loot").find("Loot")];
  const [deck, drops, checksum] = [new Deck(table), table.roll(rng), new Checksum()];
  const weights = Array.from({ length: count }, (_, index) => 1 + (index % 7));
  let next = 0;
  const steps = {
    "Reading a list": () => RollList.parse(rolls),
    "Finding a roll": () => list.find(`Roll ${next++ % count}`),
    "Resolving a reference": () => list.resolve(`2*roll("Roll ${next++ % count}")`),
    "Reading a table": () => Tables.parse(file, "Loot"),
    "Rolling a table": () => table.roll(rng),
    "The checksum of its drops": () => checksum.addDrops(drops),
    Rates: () => table.rates(),
    "Drawing from a deck": () => deck.draw(rng),
    "A weighted pick": () => rng.pickWeighted(weights),
  };
  return [`${count.toLocaleString("en")} rows`, steps];
}

function print(columns) {
  const calls = Object.keys(columns[0][1]);
  const times = (call) => columns.flatMap(([, steps]) => leastTimes([steps[call]]));
  printTable(
    ["Call", ...columns.map(([name]) => `${name}, µs`)],
    calls.map((call) => [call, ...times(call).map((time) => (time / 1000).toFixed(2))]),
  );
}

print([
  ofRule("An attack", "let @n = d20 in if @n+@hit >= @ac then 2d6[fire]+4 else 0", {
    hit: 7,
    ac: 15,
  }),
  ofRule("A pool of 200", "let @n = d20 in ((@pool)d10r1)[fire]*@mult + @n", {
    pool: 200,
    mult: 1.5,
  }),
]);
print([ofFiles(10), ofFiles(5000)]);
