// The rolls in the box and beside it, parsed, and what the worker is to be asked about them.

import { Expression } from "dicecore";
import { useMemo, useState } from "react";
import { PLACEHOLDER } from "../notation/NotationBox";
import { attempt, type Attempt } from "../rolls/refusal";
import { only } from "../rolls/roll";
import type { Roller } from "../rolls/useRoller";
import type { Subject } from "./spread";
import { letterOf, notationsOf, parseRival, totalOf, type Study } from "./study";
import type { Request } from "./worker";

export interface Bench {
  parsed: Attempt<Expression>;
  rivals: (Attempt<Expression> | null)[];
  /** The variables of all those rolls. */
  variables: string[];
  /** The results that the roll in the box has, and the names in the one that is charted. */
  results: string[];
  names: string[];
  /** The study, without the choices that these rolls have nothing for. */
  study: Study;
  request: Request | null;
}

function subjectOf(index: number, name: string | null, notation: string, wanted: string): Subject {
  const of = wanted || null;
  const title = name === null ? notation : `${name}: ${notation}`;
  return {
    letter: letterOf(index),
    title: of === null ? title : `@${of} of ${title}`,
    notation,
    of,
  };
}

export function useBench({ draft, study: asked, variables: given }: Roller): Bench {
  const parsed = useMemo(() => attempt(() => Expression.parse(draft.notation)), [draft.notation]);
  const rivals = useMemo(() => asked.rivals.map(parseRival), [asked.rivals]);
  const expression = draft.notation ? parsed.value : PLACEHOLDER;
  const results = useMemo(() => (expression ? notationsOf(expression) : []), [expression]);
  const notation = results.includes(asked.result) ? asked.result : results[0];
  const names = useMemo(() => (notation ? Expression.parse(notation).names() : []), [notation]);
  // Text is refused at most keystrokes, and its fields and its sweep must not come and go with each.
  const [whole, setWhole] = useState(expression);
  if (expression && expression !== whole) setWhole(expression);
  const rolls = [expression ?? whole, ...rivals.map((rival) => rival?.value)];
  const variables = [...new Set(rolls.flatMap((roll) => roll?.variables ?? []))];
  const study = {
    ...asked,
    result: notation === results[0] ? "" : asked.result,
    of: names.includes(asked.of) ? asked.of : "",
    sweep: asked.sweep && variables.includes(asked.sweep.name) ? asked.sweep : null,
  };

  const others = rivals.flatMap((rival, index) => {
    const text = rival?.value?.resultNotation(0);
    return text ? [subjectOf(index + 1, asked.rivals[index]?.name ?? null, text, study.of)] : [];
  });
  const fixed = variables.filter((name) => name !== study.sweep?.name);
  const request =
    notation === undefined
      ? null
      : {
          subjects: [subjectOf(0, draft.name, notation, study.of), ...others],
          variables: only(fixed, given),
          swept: study.sweep && { range: study.sweep, target: totalOf(study.target) },
        };
  return { parsed, rivals, variables, results, names, study, request };
}
