import type { RolledDie, Term } from "dicecore";
import type { JSX } from "react";
import { FlatDie } from "../dice/FlatDie";
import { kindOf } from "../dice/kinds";
import { Icon, type IconName } from "../page/Icon";
import { describeDie } from "../rolls/speech";
import { symbolsOf } from "../rolls/values";

const MARKS: [keyof RolledDie, IconName][] = [
  ["isRerolled", "reroll"],
  ["isExploded", "explode"],
  ["isExtra", "add"],
  ["isClamped", "clamp"],
  ["isSuccess", "success"],
  ["isFailure", "close"],
];

/** One die with its shape, its value and a badge for each thing that happened to it. */
export function DieChip({ die, term }: { die: RolledDie; term: Term }): JSX.Element {
  const words = describeDie(die, term);
  return (
    <span
      className={die.isKept ? "chip" : "chip dimmed"}
      role="img"
      aria-label={words}
      title={words}
    >
      <FlatDie kind={kindOf(term)} text={symbolsOf(die) ?? die.exact} />
      <span className="marks">
        {MARKS.filter(([mark]) => die[mark]).map(([, icon]) => (
          <span key={icon} data-mark={icon}>
            <Icon name={icon} />
          </span>
        ))}
      </span>
    </span>
  );
}
