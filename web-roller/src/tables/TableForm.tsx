import { useState, type JSX, type SubmitEvent } from "react";
import { FileButton } from "../page/FileButton";
import { Problem } from "../page/Problem";
import type { Refusal } from "../rolls/refusal";
import type { TableDesk } from "./useTables";

/** What the empty field suggests, and adds. */
const EXAMPLE = "Item,Weight,Amount\ngold,6,3d6*10\npotion,3,1-2\nruby,1,1";

interface Props {
  tables: TableDesk;
  onClose: () => void;
}

export function TableForm({ tables, onClose }: Props): JSX.Element {
  const [name, setName] = useState("");
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const refusal = tables.takeText(text || EXAMPLE, name);
    setRefusal(refusal);
    if (!refusal) onClose();
  };
  return (
    <form
      className="editor"
      aria-label="Add a table"
      onSubmit={submit}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <FileButton
        label="Open a file"
        onFiles={(files) => {
          void tables.takeFiles(files, true);
          onClose();
        }}
      />
      <label className="field cells">
        <span>Or paste cells, CSV or Markdown</span>
        <textarea
          autoFocus
          rows={5}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          value={text}
          placeholder={EXAMPLE}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      <label className="field">
        <span>Name</span>
        <input value={name} autoComplete="off" onChange={(event) => setName(event.target.value)} />
      </label>
      {refusal && (
        <p className="note" role="alert">
          <Problem refusal={refusal} />
        </p>
      )}
      <div className="actions">
        <button className="primary">Keep</button>
        <button type="button" className="quiet" onClick={onClose}>
          Cancel
        </button>
      </div>
    </form>
  );
}
