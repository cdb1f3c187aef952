import { useState, type JSX } from "react";
import type { Roll } from "../rolls/roll";
import { history, HISTORY_LIMIT } from "../storage/records";
import { useShelf } from "../storage/shelf";
import { Entry } from "./Entry";

const PAGE = 20;

interface Props {
  /** The entry of the roll on the table. */
  currentId: string | null;
  onRecall: (roll: Roll, id: string) => void;
  onClear: () => void;
}

export function History({ currentId, onRecall, onClear }: Props): JSX.Element {
  const { items } = useShelf(history);
  const [asked, setLimit] = useState(PAGE);
  // A link may lead to an old entry.
  const limit = Math.max(asked, items.toReversed().findIndex(({ id }) => id === currentId) + 1);
  return (
    <section className="history" aria-labelledby="history-title">
      <header>
        <h2 id="history-title">History</h2>
        <button className="quiet" disabled={items.length === 0} onClick={onClear}>
          Clear
        </button>
      </header>
      <div className="scroller">
        {items.length === 0 && (
          <p className="empty">Your rolls appear here, die by die. Click one to recall it.</p>
        )}
        <ol>
          {items
            .slice(-limit)
            .reverse()
            .map(({ id, value }) => (
              <Entry
                key={id}
                roll={value}
                isCurrent={id === currentId}
                onRecall={() => onRecall(value, id)}
              />
            ))}
        </ol>
        {items.length > limit ? (
          <button className="quiet" onClick={() => setLimit(limit + PAGE)}>
            Show older rolls
          </button>
        ) : (
          items.length >= HISTORY_LIMIT && (
            <p className="note">The last {HISTORY_LIMIT} rolls are kept.</p>
          )
        )}
      </div>
    </section>
  );
}
