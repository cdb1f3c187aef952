import { useRef, useState, type JSX } from "react";
import { Icon } from "../page/Icon";
import { reveal } from "../page/reveal";
import type { Notify } from "../page/Toast";
import { oneLine } from "../rolls/roll";
import { saved, type SavedRoll } from "../storage/records";
import { useShelf, type Item } from "../storage/shelf";
import { remove, save } from "./changes";
import { Editor } from "./Editor";
import { ImportReport } from "./ImportReport";
import { exportList } from "./list";
import { isUnfinished, load, type Report } from "./loading";
import { useDroppedFiles } from "./useDroppedFiles";

const PAGE = 100;

interface Props {
  /** What a new saved roll starts as. */
  notation: string;
  notify: Notify;
  onRoll: (roll: SavedRoll) => void;
}

/** The open editor: the record as it was when editing began, and where the focus goes after. */
interface Editing {
  item: Item<SavedRoll> | null;
  opener: HTMLElement;
}

export function SavedRolls({ notation, notify, onRoll }: Props): JSX.Element {
  const { items } = useShelf(saved);
  const [editing, setEditing] = useState<Editing | null>(null);
  const [reports, setReports] = useState<Report[]>([]);
  const [limit, setLimit] = useState(PAGE);
  const [latestId, setLatestId] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);

  const loadAll = (files: File[]): void =>
    void Promise.all(files.map(load)).then((fresh) =>
      setReports((before) => [...before.filter(isUnfinished), ...fresh]),
    );
  const isFileOver = useDroppedFiles(loadAll);

  function closeReport(): void {
    setReports([]);
    addButton.current?.focus();
  }

  function close(focus: HTMLElement | null | undefined = editing?.opener): void {
    setEditing(null);
    focus?.focus();
  }

  function onSave(roll: SavedRoll, replaced?: Item<SavedRoll>): void {
    setLatestId(save(roll, editing?.item ?? null, replaced, notify));
    close();
  }

  function onDelete(edited: Item<SavedRoll>): void {
    // Another tab may have changed it since the editor opened.
    remove(items.find(({ id }) => id === edited.id) ?? edited, notify);
    close(addButton.current);
  }

  const listed = items.filter(({ id }, index) => index < limit || id === latestId);
  const edited = editing?.item;
  return (
    <section className="saved" aria-labelledby="saved-title">
      <header>
        <h2 id="saved-title">Saved rolls</h2>
        <button
          ref={addButton}
          className="quiet"
          onClick={(event) => setEditing({ item: null, opener: event.currentTarget })}
        >
          <Icon name="add" /> Add
        </button>
      </header>
      {editing && (
        <Editor
          key={JSON.stringify(edited)}
          initial={edited?.value ?? { name: null, notation }}
          id={edited?.id}
          onSave={onSave}
          onCancel={() => close()}
          onDelete={edited ? () => onDelete(edited) : null}
        />
      )}
      <div role="status" aria-label="Loaded lists">
        {reports.length > 0 && (
          <ImportReport reports={reports} onChange={setReports} onClose={closeReport} />
        )}
      </div>
      {items.length === 0 && (
        <p className="empty">
          Add the rolls that you make often, or drop a JDice list here, with lines like{" "}
          <code>Fireball = 8d6</code>.
        </p>
      )}
      <ul className="rolls">
        {listed.map((item) => {
          const { name, notation } = item.value;
          return (
            <li
              key={item.id}
              ref={item.id === latestId ? reveal : null}
              data-editing={item.id === edited?.id}
            >
              <button className="choose" onClick={() => onRoll(item.value)}>
                {name !== null && <bdi>{name}</bdi>} <code>{oneLine(notation)}</code>
              </button>
              <button
                className="square"
                aria-label={`Edit ${name ?? notation}`}
                onClick={(event) => setEditing({ item, opener: event.currentTarget })}
              >
                <Icon name="edit" />
              </button>
            </li>
          );
        })}
      </ul>
      <div className="actions">
        {items.length > listed.length && (
          <button className="quiet" onClick={() => setLimit(limit * 2)}>
            Show more of {items.length.toLocaleString("en")}
          </button>
        )}
        <button className="quiet" onClick={() => picker.current?.click()}>
          <Icon name="load" /> Load a list
        </button>
        <button className="quiet" disabled={items.length === 0} onClick={exportList}>
          <Icon name="export" /> Export
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          loadAll([...(target.files ?? [])]);
          // Or choosing the same file again would raise no event.
          target.value = "";
        }}
      />
      {isFileOver && <p className="drop-target">Drop a roll list to load it</p>}
    </section>
  );
}
