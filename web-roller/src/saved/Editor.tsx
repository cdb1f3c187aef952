import { useState, type JSX, type SubmitEvent } from "react";
import { NotationField } from "../notation/NotationField";
import { Problem } from "../page/Problem";
import { attempt, type Refusal } from "../rolls/refusal";
import type { SavedRoll } from "../storage/records";
import { checked } from "./list";

interface Props {
  initial: SavedRoll;
  onSave: (roll: SavedRoll) => void;
  onCancel: () => void;
  onDelete: (() => void) | null;
}

export function Editor({ initial, onSave, onCancel, onDelete }: Props): JSX.Element {
  const [name, setName] = useState(initial.name ?? "");
  const [notation, setNotation] = useState(initial.notation);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const roll = attempt(() => checked(name, notation));
    setRefusal(roll.refusal);
    if (roll.value) onSave(roll.value);
  };
  return (
    <form
      className="editor"
      aria-label={onDelete ? "Edit a saved roll" : "Add a saved roll"}
      onSubmit={submit}
      onKeyDown={(event) => event.key === "Escape" && onCancel()}
    >
      <label className="field">
        <span>Name</span>
        <input
          autoFocus
          value={name}
          autoComplete="off"
          onChange={(event) => setName(event.target.value)}
        />
      </label>
      <label className="field">
        <span>Dice</span>
        <NotationField value={notation} onChange={(event) => setNotation(event.target.value)} />
      </label>
      {refusal && (
        <p className="note" role="alert">
          <Problem refusal={refusal} />
        </p>
      )}
      <div className="actions">
        <button className="primary">Save</button>
        <button type="button" className="quiet" onClick={onCancel}>
          Cancel
        </button>
        {onDelete && (
          <button type="button" className="quiet danger" onClick={onDelete}>
            Delete
          </button>
        )}
      </div>
    </form>
  );
}
