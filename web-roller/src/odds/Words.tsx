import type { JSX } from "react";
import { visible } from "../rolls/values";
import type { Comparison } from "./comparison";
import { percent } from "./percent";
import { chanceOfAtLeast, type Spread } from "./spread";
import type { Mark } from "./TotalsChart";

/** Each word with its total, which is its index. A test is shown as two words. */
function rowsOf(spread: Spread): { word: string; chance: number; total: number }[] {
  if (spread.words) return spread.words.map((row, total) => ({ ...row, total }));
  const chance = chanceOfAtLeast(spread, 1);
  return [
    { word: "success", chance, total: 1 },
    {
      word: "failure",
      chance: Math.min(1 - chance, 1 - Number.EPSILON * Math.sign(chance)),
      total: 0,
    },
  ];
}

/** The chance of each word. Words have no order, so there is no chance of "at least" one. */
export function Words({
  chart: { rolls },
  marks,
}: {
  chart: Comparison;
  marks: Mark[];
}): JSX.Element {
  const rows = rolls.flatMap((roll, look) => rowsOf(roll).map((row) => ({ ...row, roll, look })));
  const [[lead], words] = [rows, [...new Set(rows.map(({ word }) => word))]];
  return (
    <>
      {rolls.length === 1 && lead?.roll.isTest && (
        <p className="chance">
          <strong>{percent(lead.chance, lead.roll.trials !== null)}</strong> to succeed
        </p>
      )}
      <ul className="words">
        {words
          .flatMap((word) => rows.filter((row) => row.word === word))
          .map(({ word, chance, total, roll, look }) => {
            const isMarked = rolls.length === 1 && marks.some((mark) => mark.total === total);
            return (
              <li
                key={`${look} ${word}`}
                data-marked={isMarked}
                data-look={rolls.length > 1 ? look : undefined}
              >
                <span>
                  {rolls.length > 1 && <b>{roll.letter} </b>}
                  <bdi>{visible(word)}</bdi>
                </span>{" "}
                <strong>{percent(chance, roll.trials !== null)}</strong>
                <i style={{ width: `${chance * 100}%` }} />
                {isMarked && <span className="unseen"> last roll</span>}
              </li>
            );
          })}
      </ul>
    </>
  );
}
