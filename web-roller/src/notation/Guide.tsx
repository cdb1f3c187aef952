import type { JSX } from "react";
import type { Variables } from "../rolls/roll";
import type { SavedRoll } from "../storage/records";

const EXAMPLES = [
  ["2d6+5", "Dice and a bonus"],
  ["2d20kh", "Keep the highest"],
  ["4d6k3", "Keep the best three"],
  ["3d6!", "Explode on a 6"],
  ["4d8r", "Reroll 1s once"],
  ["6d10>=8", "Count successes"],
  ["d20+5>=15", "Meet a target"],
  ["3xd20", "Separate rolls"],
  ["d20; 2d6", "Several at once"],
  ["8d6[fire]", "Label a term"],
  ["d20+@str", "Use a variable"],
  ["4dF", "Fate dice"],
] as const;

const RULES: (SavedRoll & { examples?: Variables })[] = [
  {
    name: "An attack with criticals",
    notation:
      "let @n = d20 in\nif @n == 20 then 4d6+4\nelse if @n > 1 and @n+7 >= @ac then 2d6+4\nelse 0",
    examples: { ac: "15" },
  },
  {
    name: "A range with a critical chance",
    notation: "if chance(@crit%)\nthen floor(between(40, 45) * @mult)\nelse between(40, 45)",
    examples: { crit: "12.5", mult: "1.75" },
  },
  {
    name: "A hand of cards",
    notation: 'count(deal(7, 24: "land", 36: "spell") == "land")',
  },
  {
    name: "A move with three outcomes",
    notation: 'table(2d6+@stat,\n  ..6: "miss", 7..9: "weak hit", 10..: "strong hit")',
    examples: { stat: "1" },
  },
  {
    name: "A pool that can glitch",
    notation:
      'let @pool = (@dice)d6, @hits = count(@pool >= 5) in\nif count(@pool == 1) > @dice/2 then "glitch"\nelse if @hits > 0 then "hit" else "miss"',
    examples: { dice: "6" },
  },
  { name: "Dice with symbols", notation: 'count(3d{"hit", "hit", "hit"+"surge", ""} == "hit")' },
  { name: "A weighted choice", notation: "repeat(3, weighted(6: 0, 3: 2d6[fire], 1: 10[frost]))" },
  {
    name: "Rounds to win a fight",
    notation:
      "let @hp = 30, @rounds = 0 while @hp > 0\ndo @hp = @hp - 2d6, @rounds = @rounds + 1\nin @rounds",
  },
];

interface Props {
  onRoll: (roll: SavedRoll, examples?: Variables) => void;
}

export function Guide({ onRoll }: Props): JSX.Element {
  return (
    <section className="guide" aria-labelledby="guide-title">
      <header>
        <h2 id="guide-title">Notation guide</h2>
      </header>
      <ul>
        {EXAMPLES.map(([notation, meaning]) => (
          <li key={notation}>
            <button onClick={() => onRoll({ name: null, notation })}>
              <code>{notation}</code> <span>{meaning}</span>
            </button>
          </li>
        ))}
      </ul>
      <h3>Whole rules</h3>
      <ul className="rules">
        {RULES.map(({ examples, ...rule }) => (
          <li key={rule.name}>
            <button onClick={() => onRoll(rule, examples)}>{rule.name}</button>
          </li>
        ))}
      </ul>
    </section>
  );
}
