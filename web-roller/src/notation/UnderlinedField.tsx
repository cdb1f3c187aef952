import type { Note } from "dicecore";
import type { ComponentProps, JSX } from "react";
import type { Refusal } from "../rolls/refusal";
import { NotationField } from "./NotationField";

/** A longer text is set smaller. */
const LONG = 48;

interface Props extends ComponentProps<"textarea"> {
  value: string;
  refusal: Refusal | null;
  notes: readonly Note[];
}

/**
 * A field cannot style part of its text, so an invisible copy behind it carries the underline. The
 * copy also sets the height, so that no part of the text is ever scrolled out of sight.
 */
export function UnderlinedField({ refusal, notes, ...field }: Props): JSX.Element {
  const [text, marked] = [field.value, refusal ?? notes[0]];
  const [start, end] = [marked?.start ?? null, marked?.end ?? null];
  return (
    <div className="underlined" data-long={text.length > LONG || text.includes("\n")}>
      <div className="copy" aria-hidden="true">
        {start === null || end === null ? (
          text
        ) : (
          <>
            {text.slice(0, start)}
            <mark className={refusal ? undefined : "noted"}>{text.slice(start, end)}</mark>
            {text.slice(end)}
          </>
        )}{" "}
      </div>
      <NotationField aria-invalid={refusal !== null} {...field} />
    </div>
  );
}
