import type { Problem as Slip } from "dicecore";
import { useState, type JSX } from "react";
import { Problem } from "../page/Problem";
import { ShowMore } from "../page/ShowMore";
import { counted } from "../page/words";

const PAGE = 10;

export function Problems({ problems }: { problems: readonly Slip[] }): JSX.Element {
  const [limit, setLimit] = useState(PAGE);
  return (
    <section className="report problems" aria-label="Problems">
      <h2>{counted(problems.length, "problem")} in this file</h2>
      <ul>
        {problems.slice(0, limit).map(({ row, column, error }, index) => (
          <li key={index}>
            <b>
              Row {row}, column {column}
            </b>{" "}
            <Problem refusal={error} />
          </li>
        ))}
      </ul>
      <ShowMore count={problems.length} limit={limit} onLimit={setLimit} />
    </section>
  );
}
