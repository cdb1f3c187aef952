import type { JSX } from "react";
import { visible } from "../rolls/values";
import type { WordChance } from "./chart";
import { percent } from "./percent";

interface Props {
  words: WordChance[];
  isEstimate: boolean;
  /** The totals of the last roll, which are indices in `words`. */
  marks: string[];
}

/** The chance of each word. Words have no order, so there is no chance of "at least" one. */
export function Words({ words, isEstimate, marks }: Props): JSX.Element {
  return (
    <ul className="words">
      {words.map(({ word, chance }, index) => {
        const isMarked = marks.includes(String(index));
        return (
          <li key={word} data-marked={isMarked}>
            <bdi>{visible(word)}</bdi> <strong>{percent(chance, isEstimate)}</strong>
            <i style={{ width: `${chance * 100}%` }} />
            {isMarked && <span className="unseen"> last roll</span>}
          </li>
        );
      })}
    </ul>
  );
}
