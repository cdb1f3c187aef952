import { useState, type JSX, type SubmitEvent } from "react";
import { NotationField } from "../notation/NotationField";
import { Problem } from "../page/Problem";
import { reveal } from "../page/reveal";
import { attempt, type Refusal } from "../rolls/refusal";
import { oneLine } from "../rolls/roll";
import type { SavedRoll } from "../storage/records";
import type { Item } from "../storage/shelf";
import { checked } from "./list";
import { namedApart, namesakeOf } from "./names";

interface Props {
  initial: SavedRoll;
  /** The saved roll that is edited, if it is not a new one. */
  id: string | undefined;
  /** `replaced` is another saved roll that had its name. */
  onSave: (roll: SavedRoll, replaced?: Item<SavedRoll>) => void;
  onCancel: () => void;
  onDelete: (() => void) | null;
}

export function Editor({ initial, id, onSave, onCancel, onDelete }: Props): JSX.Element {
  const [name, setName] = useState(initial.name ?? "");
  const [notation, setNotation] = useState(initial.notation);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [offered, setOffered] = useState<SavedRoll | null>(null);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const { value: roll, refusal } = attempt(() => checked(name, notation));
    setRefusal(refusal);
    if (roll && namesakeOf(roll.name, id)) setOffered(roll);
    else if (roll) onSave(roll);
  };
  const namesake = offered && namesakeOf(offered.name, id);
  return (
    <form
      className="editor"
      aria-label={onDelete ? "Edit a saved roll" : "Add a saved roll"}
      onSubmit={submit}
      onChange={() => setOffered(null)}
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
      {namesake && (
        <div ref={reveal} className="clash" role="alert">
          <p>
            <bdi>{namesake.value.name}</bdi> is saved already, as{" "}
            <code>{oneLine(namesake.value.notation)}</code>.
          </p>
          <button type="button" className="quiet" onClick={() => onSave(offered, namesake)}>
            Replace
          </button>
          <button
            type="button"
            className="quiet"
            onClick={() => onSave(namedApart([offered])[0] ?? offered)}
          >
            Keep both
          </button>
        </div>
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
