// The npm package beside rpg-dice-roller, which has the one seeded engine that it comes with.

import { DiceRoll, NumberGenerator, Parser } from "@dice-roller/rpg-dice-roller";
import { DiceRng, Expression } from "../../bindings/js/dist/index.js";
import { leastTimes, printTable } from "./timing.js";

/** One roll, as each library spells it. */
const ROWS = [
  ["d20", "d20"],
  ["2d6+5", "2d6+5"],
  ["4d6k3", "4d6kh3"],
  ["8d6", "8d6"],
  ["100d6", "100d6"],
  ["10d10!", "10d10!!"],
  ["3d20+5d6-5", "3d20+5d6-5"],
];

const rng = DiceRng.fromSeed(42);
NumberGenerator.generator.engine = NumberGenerator.engines.MersenneTwister19937.seed(42);

/** DiceCore keeps what it parsed last, so the number of sides changes from each text to the next. */
function parsing(notation, parse) {
  const texts = Array.from({ length: 900 }, (_, at) => notation.replace(/d\d+/, `d${100 + at}`));
  let next = 0;
  return () => parse(texts[next++ % texts.length]);
}

/** The peer's `total` evaluates text. It is far quicker to roll the parsed terms, and add them here. */
function addedByHand(tokens, read) {
  let [sum, sign] = [0, 1];
  for (const token of tokens) {
    if (typeof token === "string") sign = token === "-" ? -1 : 1;
    else sum += sign * (typeof token === "number" ? token : read(token.roll()));
  }
  return sum;
}

function readOurs({ results: [{ total, terms }] }) {
  let kept = 0;
  for (const { dice } of terms) for (const die of dice) if (die.isKept) kept += die.value;
  return total + kept;
}

function readTheirs({ rolls = [] }) {
  let kept = 0;
  for (const die of rolls) if (die.useInTotal) kept += die.value;
  return kept;
}

/** For each job, our step and then the peer's. */
function jobs([ours, theirs]) {
  const [expression, roll] = [Expression.parse(ours), new DiceRoll(theirs)];
  const tokens = Parser.parse(theirs);
  const rolled = () => (roll.roll(), roll);
  const textByHand = () => {
    let text = "";
    const total = addedByHand(tokens, (dice) => ((text += dice), dice.value));
    return `${theirs}: ${text} = ${total}`;
  };
  return {
    Parse: [parsing(ours, Expression.parse), parsing(theirs, Parser.parse)],
    Total: [
      () => expression.roll(rng),
      () => rolled().total,
      () => addedByHand(tokens, (dice) => dice.value),
    ],
    "Breakdown, with each die read": [
      () => readOurs(expression.rollOutcome(rng)),
      () => roll.roll().reduce((sum, dice) => sum + readTheirs(dice), 0) + roll.total,
      () => addedByHand(tokens, readTheirs),
    ],
    "Breakdown as text": [
      () => expression.rollOutcome(rng).results[0].description,
      () => rolled().output,
      textByHand,
    ],
  };
}

const steps = ROWS.map(jobs);
for (const job of Object.keys(steps[0])) {
  // All rows take turns, so that the first is not timed before the compiler has warmed up.
  const all = leastTimes(steps.flatMap((row) => row[job]));
  const times = steps.map((row) => all.splice(0, row[job].length));
  const names = ["DiceCore", "rpg-dice-roller", "rpg-dice-roller, added by hand"];
  const ratios = times.map(([ours, ...theirs]) => Math.min(...theirs) / ours);
  printTable(
    [`${job}, ns`, ...ROWS.map(([ours]) => `\`${ours}\``)],
    [
      ...times[0].map((_, index) => [names[index], ...times.map((row) => row[index].toFixed(0))]),
      ["**Times faster**", ...ratios.map((ratio) => `**${ratio.toFixed(2)}**`)],
    ],
  );
}
