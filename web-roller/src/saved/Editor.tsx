import { useEffect, useId, useRef, useState, type JSX, type SubmitEvent } from "react";
import { NotationField } from "../notation/NotationField";
import { Problem } from "../page/Problem";
import { reveal } from "../page/reveal";
import { attempt, type Refusal } from "../rolls/refusal";
import { oneLine } from "../rolls/roll";
import type { SavedRoll } from "../storage/records";
import type { Item } from "../storage/shelf";
import { checked } from "./list";
import { namedApart, namesakeOf } from "./names";
import type { Editing } from "./useEditors";

interface Props {
  editing: Editing;
  /** It takes the focus whenever this is a new object. */
  summons: object | undefined;
  onChange: (fields: Partial<Pick<Editing, "name" | "notation">>) => void;
  /** `replaced` is another saved roll that had its name. */
  onSave: (roll: SavedRoll, replaced?: Item<SavedRoll>) => void;
  onCancel: () => void;
  onDelete: (() => void) | null;
}

export function Editor({
  editing,
  summons,
  onChange,
  onSave,
  onCancel,
  onDelete,
}: Props): JSX.Element {
  const { name, notation } = editing;
  const [id, diceId] = [editing.item?.id, useId()];
  const nameField = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (summons) nameField.current?.focus();
  }, [summons]);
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
          ref={nameField}
          value={name}
          autoComplete="off"
          onChange={(event) => onChange({ name: event.target.value })}
        />
      </label>
      <div className="field">
        <label htmlFor={diceId}>Dice</label>
        <NotationField
          id={diceId}
          value={notation}
          onChange={(event) => onChange({ notation: event.target.value })}
        />
      </div>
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
