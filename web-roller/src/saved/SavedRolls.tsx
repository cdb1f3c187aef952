import { useRef, useState, type JSX } from "react";
import { FileButton } from "../page/FileButton";
import { Icon } from "../page/Icon";
import { reveal } from "../page/reveal";
import { ShowMore } from "../page/ShowMore";
import type { Notify } from "../page/Toast";
import { oneLine } from "../rolls/roll";
import { saved, type SavedRoll } from "../storage/records";
import { useShelf, type Item } from "../storage/shelf";
import { remove, save } from "./changes";
import { Editor } from "./Editor";
import { ImportReport } from "./ImportReport";
import { exportList } from "./list";
import { isUnfinished, load, type Load } from "./loading";
import { useDroppedFiles } from "./useDroppedFiles";
import { keyOfEditor, useEditors, type Editing } from "./useEditors";

const PAGE = 100;

interface Props {
  /** What a new saved roll starts as. */
  notation: string;
  notify: Notify;
  onRoll: (roll: SavedRoll) => void;
  /** Takes those of the files that hold tables, and gives back the others. */
  takeTables: (files: File[]) => Promise<File[]>;
}

export function SavedRolls({ notation, notify, onRoll, takeTables }: Props): JSX.Element {
  const { items } = useShelf(saved);
  const editors = useEditors();
  // The editor that was last asked for, and the button that asked, which gets the focus back.
  const [summons, setSummons] = useState<{ key: string; opener: HTMLElement }>();
  const [loads, setLoads] = useState<readonly Load[]>([]);
  const [limit, setLimit] = useState(PAGE);
  const [latestId, setLatestId] = useState<string>();
  const addButton = useRef<HTMLButtonElement>(null);

  const loadAll = (files: File[]): void =>
    void takeTables(files).then(async (lists) => {
      if (lists.length === 0) return;
      const fresh = await Promise.all(lists.map(load));
      setLoads((before) => [...before.filter((reports) => reports.some(isUnfinished)), fresh]);
    });
  const isFileOver = useDroppedFiles(loadAll);

  function changeLoads(next: readonly Load[]): void {
    setLoads(next);
    if (next.length < loads.length) addButton.current?.focus();
  }

  function open(item: Item<SavedRoll> | null, opener: HTMLElement): void {
    editors.open(item, item?.value ?? { name: null, notation });
    setSummons({ key: keyOfEditor({ item }), opener });
  }

  function editorOf(editing: Editing): JSX.Element {
    const { item } = editing;
    const own = summons?.key === keyOfEditor(editing) ? summons : undefined;
    const close = (focus: HTMLElement | null = own?.opener ?? addButton.current): void => {
      editors.close(editing);
      focus?.focus();
    };
    const onSave = (roll: SavedRoll, replaced?: Item<SavedRoll>): void => {
      setLatestId(save(roll, item, replaced, notify));
      close();
    };
    const onDelete = (edited: Item<SavedRoll>): void => {
      // Another tab may have changed it since the editor opened.
      remove(items.find(({ id }) => id === edited.id) ?? edited, notify);
      close(addButton.current);
    };
    return (
      <Editor
        key={JSON.stringify(item)}
        editing={editing}
        summons={own}
        onChange={(fields) => editors.change(editing, fields)}
        onSave={onSave}
        onCancel={() => close()}
        onDelete={item && (() => onDelete(item))}
      />
    );
  }

  const listed = items.filter(({ id }, index) => index < limit || id === latestId);
  return (
    <section className="saved" aria-labelledby="saved-title">
      <header>
        <h2 id="saved-title">Saved rolls</h2>
        <button
          ref={addButton}
          className="quiet"
          onClick={(event) => open(null, event.currentTarget)}
        >
          <Icon name="add" /> Add
        </button>
      </header>
      {editors.all.map(editorOf)}
      <div role="status" aria-label="Loaded lists">
        {loads.length > 0 && <ImportReport loads={loads} onChange={changeLoads} />}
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
              data-editing={editors.all.some((editing) => editing.item?.id === item.id)}
            >
              <button className="choose" onClick={() => onRoll(item.value)}>
                {name !== null && <bdi>{name}</bdi>} <code>{oneLine(notation)}</code>
              </button>
              <button
                className="square"
                aria-label={`Edit ${name ?? notation}`}
                onClick={(event) => open(item, event.currentTarget)}
              >
                <Icon name="edit" />
              </button>
            </li>
          );
        })}
      </ul>
      <div className="actions">
        <ShowMore count={items.length} limit={listed.length} onLimit={setLimit} />
        <FileButton label="Load a list" onFiles={loadAll} />
        <button className="quiet" disabled={items.length === 0} onClick={exportList}>
          <Icon name="export" /> Export
        </button>
      </div>
      {isFileOver && <p className="drop-target">Drop a roll list or a table to load it</p>}
    </section>
  );
}
