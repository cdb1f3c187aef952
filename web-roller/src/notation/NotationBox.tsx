import { Expression } from "dicecore";
import { useEffect, useMemo, useRef, type JSX, type SubmitEvent } from "react";
import { Problem } from "../page/Problem";
import { reveal } from "../page/reveal";
import { readValue } from "../rolls/numbers";
import { attempt, type Attempt } from "../rolls/refusal";
import { only } from "../rolls/roll";
import type { Roller } from "../rolls/useRoller";
import { Notes } from "./Notes";
import { SetAside } from "./SetAside";
import { UnderlinedField } from "./UnderlinedField";
import { VariableFields } from "./VariableFields";

/** What an empty box suggests, charts and rolls. */
export const PLACEHOLDER = Expression.parse("4d6k3 + 2");

interface Props {
  roller: Roller;
  parsed: Attempt<Expression>;
  /** The variables of the notation and of the rolls that it is compared with. */
  names: readonly string[];
}

export function NotationBox({ roller, parsed, names }: Props): JSX.Element {
  const { draft, variables } = roller;
  const form = useRef<HTMLFormElement>(null);
  const word = draft.notation.trim().toLowerCase();
  const isClear = word === "clear";
  const expression = parsed.value;
  const asTyped = expression
    ? attempt(() => Object.entries(only(names, variables)).map((given) => readValue(...given)))
        .refusal
    : word && !isClear
      ? parsed.refusal
      : null;
  const refusal = roller.refusal ?? asTyped;
  const notes = useMemo(() => expression?.notes() ?? [], [expression]);

  // A roll that was refused, perhaps from far down the page, leads to the field that can mend it.
  useEffect(() => {
    if (!roller.refusal) return;
    const fields = [
      ...(form.current?.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>(
        "input, textarea",
      ) ?? []),
    ];
    const blank =
      roller.refusal.kind === "missing_variable" && fields.find(({ value }) => !value.trim());
    (blank || fields.findLast((field) => field.ariaInvalid === "true"))?.focus();
    for (const part of [".note", "mark"]) reveal(form.current?.querySelector(part));
  }, [roller.refusal]);

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!isClear) return roller.roll(PLACEHOLDER.text);
    roller.clear();
    roller.setNotation("");
  };

  // A button that changes the text then goes away, so the focus needs another place.
  const focusBox = (): void => form.current?.querySelector("textarea")?.focus();
  const respell = (text: string): void => {
    roller.setNotation(text);
    focusBox();
  };

  return (
    <form ref={form} className="notation" onSubmit={submit}>
      <div className="notation-row">
        <UnderlinedField
          value={draft.notation}
          refusal={refusal}
          notes={notes}
          placeholder={PLACEHOLDER.text}
          aria-label="Notation"
          aria-describedby="notation-note notation-notes"
          enterKeyHint="go"
          onChange={(event) => roller.setNotation(event.target.value)}
        />
        <button className="primary">Roll</button>
      </div>
      <VariableFields names={names} roller={roller} />
      <p id="notation-note" className="note" aria-live="polite">
        {refusal ? <Problem refusal={refusal} /> : isClear && "Enter clears the history."}
      </p>
      <Notes id="notation-notes" text={draft.notation} notes={notes} onRespell={respell} />
      <SetAside roller={roller} onBringBack={focusBox} />
    </form>
  );
}
