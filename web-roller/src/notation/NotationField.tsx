import { useRef, type ComponentProps, type JSX, type KeyboardEvent } from "react";
import { Icon } from "../page/Icon";

const MOST_ROWS = 8;

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** As in an `input`, what is typed after tabbing to the field replaces its text. */
function selectAfterTab(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key === "Tab" && !event.altKey && !event.ctrlKey) event.currentTarget.select();
}

function breakLine(field: HTMLTextAreaElement | null): void {
  if (!field) return;
  field.focus();
  field.setRangeText("\n", field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * A field for notation. An `input` would drop a rule's line breaks, and so change its meaning.
 * Enter submits the form. Shift+Enter starts a new line, and so does a button, since a phone has no
 * such keys.
 */
export function NotationField(props: ComponentProps<"textarea"> & { value: string }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      <textarea
        ref={field}
        rows={Math.min(MOST_ROWS, props.value.split("\n").length)}
        autoCapitalize="off"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        onKeyDown={submitOnEnter}
        onKeyUp={selectAfterTab}
        {...props}
      />
      {props.value && (
        <>
          <button
            type="button"
            className="new-line"
            aria-label="New line"
            title="New line"
            tabIndex={-1}
            // The field keeps the focus, so that a phone's keyboard stays open.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => breakLine(field.current)}
          >
            <Icon name="newLine" />
          </button>
          <small className="keys">Shift+Enter starts a new line</small>
        </>
      )}
    </>
  );
}
