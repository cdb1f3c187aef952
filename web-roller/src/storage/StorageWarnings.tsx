import { useEffect, type JSX } from "react";
import { download } from "../page/download";
import { counted } from "../page/words";
import { exportList } from "../saved/list";
import { history, saved, tableFiles, values } from "./records";
import { useShelf } from "./shelf";

/** Says what the browser has not kept or cannot read, for as long as that is so. */
export function StorageWarnings(): JSX.Element {
  const [rolls, given, past] = [useShelf(saved), useShelf(values), useShelf(history)];
  const files = useShelf(tableFiles);
  const unreadable = [rolls, given, past, files].flatMap(({ unreadable }) => unreadable);
  const atRisk = [
    rolls.unstored > 0 && counted(rolls.unstored, "saved roll"),
    given.unstored > 0 && counted(given.unstored, "value"),
    past.unstored > 0 && `${counted(past.unstored, "roll")} of the history`,
    files.unstored > 0 && counted(files.unstored, "file of tables", "files of tables"),
  ].filter(Boolean);

  const wouldLoseRolls = rolls.unstored > 0;
  useEffect(() => {
    if (!wouldLoseRolls) return;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [wouldLoseRolls]);

  const rescue = (): void =>
    download("unreadable-rolls.json", JSON.stringify(Object.fromEntries(unreadable), null, 2));
  const discard = (): void => {
    if (!confirm(`Delete ${counted(unreadable.length, "unreadable record")} for good?`)) return;
    for (const shelf of [saved, values, history, tableFiles]) shelf.discardUnreadable();
  };

  return (
    <>
      {atRisk.length > 0 && (
        <div className="warning pinned" role="alert">
          <p>
            This browser’s storage is full or turned off, so {atRisk.join(" and ")} will be lost
            when this page closes.
          </p>
          {wouldLoseRolls && <button onClick={exportList}>Export saved rolls</button>}
        </div>
      )}
      {unreadable.length > 0 && (
        <div className="warning" role="alert">
          <p>
            {counted(unreadable.length, "stored record")} could not be read: damaged, or written by
            a newer version. Nothing has been deleted.
          </p>
          <button onClick={rescue}>Download</button>
          <button onClick={discard}>Discard</button>
        </div>
      )}
    </>
  );
}
