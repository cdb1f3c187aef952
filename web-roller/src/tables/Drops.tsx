import type { Drop } from "dicecore";
import { useState, type JSX } from "react";
import { ShowMore } from "../page/ShowMore";

const PAGE = 30;
/** Longer items are sentences, and are set smaller. */
const LONG = 24;

/** One roll of a table. */
export interface Haul {
  seed: string;
  drops: readonly Drop[];
}

interface Props {
  haul: Haul | null;
  /** It differs for each roll, so that a roll like the last is still seen and heard. */
  serial: number;
  isRollable: boolean;
}

export function Drops({ haul, serial, isRollable }: Props): JSX.Element {
  return (
    <>
      <div className="spoils" role="status" aria-label="Result" tabIndex={haul ? 0 : undefined}>
        {haul && <List key={serial} drops={haul.drops} />}
        {!haul && (
          <p>
            {isRollable
              ? "Roll to see what drops."
              : "This table cannot be rolled until its problem is mended."}
          </p>
        )}
      </div>
      <p className="haul-seed">
        {haul && (
          <span>
            seed <code className="whole">{haul.seed}</code>
          </span>
        )}
      </p>
    </>
  );
}

function List({ drops }: Pick<Haul, "drops">): JSX.Element {
  const [limit, setLimit] = useState(PAGE);
  if (drops.length === 0) return <p className="nothing">Nothing drops.</p>;
  return (
    <>
      <ul data-long={drops.length > 6 || drops.some(({ item }) => item.length > LONG)}>
        {drops.slice(0, limit).map(({ item, amount }, index) => (
          <li key={index}>
            {amount !== 1 && <strong>{amount.toLocaleString("en")} </strong>}
            <bdi>{item}</bdi>
          </li>
        ))}
      </ul>
      <ShowMore count={drops.length} limit={limit} onLimit={setLimit} />
    </>
  );
}
