import { Expression, type Note } from "dicecore";
import { useEffect, useMemo, useRef, type JSX, type SubmitEvent } from "react";
import { Problem } from "../page/Problem";
import { attempt, type Attempt, type Refusal } from "../rolls/refusal";
import { inputsOf, usedBy, wholeNumber } from "../rolls/roll";
import type { Roller } from "../rolls/useRoller";
import { NotationField } from "./NotationField";
import { Notes } from "./Notes";

/** What an empty box suggests, charts and rolls. */
export const PLACEHOLDER = Expression.parse("4d6k3 + 2");

interface Props {
  roller: Roller;
  parsed: Attempt<Expression>;
}

export function NotationBox({ roller, parsed }: Props): JSX.Element {
  const { draft, variables } = roller;
  const form = useRef<HTMLFormElement>(null);
  const word = draft.notation.trim().toLowerCase();
  const isClear = word === "clear";
  const expression = parsed.value;
  const asTyped = expression
    ? attempt(() => inputsOf(usedBy(expression, variables))).refusal
    : word && !isClear
      ? parsed.refusal
      : null;
  const refusal = draft.refusal ?? asTyped;
  const notes = useMemo(() => expression?.notes() ?? [], [expression]);

  // A roll that was refused, perhaps from far down the page, leads to the field that can mend it.
  useEffect(() => {
    if (!draft.refusal) return;
    const fields = [
      ...(form.current?.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>(
        "input, textarea",
      ) ?? []),
    ];
    const blank =
      draft.refusal.kind === "missing_variable" && fields.find(({ value }) => !value.trim());
    (blank || fields.findLast((field) => field.ariaInvalid === "true"))?.focus();
  }, [draft.refusal]);

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!isClear) return roller.roll(draft.notation || PLACEHOLDER.text, draft.name);
    roller.clear();
    roller.setNotation("");
  };

  // The button goes with its note, so the focus needs another place.
  const respell = (text: string): void => {
    roller.setNotation(text);
    form.current?.querySelector("textarea")?.focus();
  };

  const given = new Map(Object.entries(variables));
  return (
    <form ref={form} className="notation" onSubmit={submit}>
      <div className="notation-row">
        <UnderlinedInput
          text={draft.notation}
          refusal={refusal}
          notes={notes}
          onChange={roller.setNotation}
        />
        <button className="primary">Roll</button>
      </div>
      {expression && expression.variables.length > 0 && (
        <div className="variables" role="group" aria-label="Variables">
          {expression.variables.map((name) => {
            const text = given.get(name) ?? "";
            return (
              <label key={name} className="field">
                <code>@{name}</code>
                <input
                  value={text}
                  autoComplete="off"
                  aria-invalid={
                    text.trim() !== "" && !!attempt(() => wholeNumber(text, name)).refusal
                  }
                  aria-describedby="notation-note"
                  onChange={(event) => roller.setVariable(name, event.target.value)}
                />
              </label>
            );
          })}
        </div>
      )}
      <p id="notation-note" className="note" aria-live="polite">
        {refusal ? <Problem refusal={refusal} /> : isClear && "Enter clears the history."}
      </p>
      <Notes text={draft.notation} notes={notes} onRespell={respell} />
    </form>
  );
}

interface InputProps {
  text: string;
  refusal: Refusal | null;
  notes: readonly Note[];
  onChange: (text: string) => void;
}

/** A field cannot style part of its text, so an invisible copy behind it carries the underline. */
function UnderlinedInput({ text, refusal, notes, onChange }: InputProps): JSX.Element {
  const input = useRef<HTMLTextAreaElement>(null);
  const copy = useRef<HTMLDivElement>(null);
  const follow = (): void => {
    if (input.current) copy.current?.scrollTo(input.current.scrollLeft, input.current.scrollTop);
  };
  useEffect(follow);
  const marked = refusal ?? notes[0];
  const [start, end] = [marked?.start ?? null, marked?.end ?? null];
  return (
    <div className="underlined">
      <div ref={copy} className="copy" aria-hidden="true">
        {start !== null && end !== null && (
          <>
            {text.slice(0, start)}
            <mark className={refusal ? undefined : "noted"}>{text.slice(start, end)}</mark>
            {text.slice(end)}{" "}
          </>
        )}
      </div>
      <NotationField
        ref={input}
        value={text}
        placeholder={PLACEHOLDER.text}
        aria-label="Notation"
        aria-invalid={refusal !== null}
        aria-describedby="notation-note notation-notes"
        enterKeyHint="go"
        onChange={(event) => onChange(event.target.value)}
        onScroll={follow}
      />
    </div>
  );
}
