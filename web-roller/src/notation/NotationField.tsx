import type { ComponentProps, JSX, KeyboardEvent } from "react";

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

/**
 * A field for notation. An `input` would drop a rule's line breaks, and so change its meaning.
 * Enter submits the form, and Shift+Enter starts a new line.
 */
export function NotationField(props: ComponentProps<"textarea"> & { value: string }): JSX.Element {
  return (
    <textarea
      rows={Math.min(MOST_ROWS, props.value.split("\n").length)}
      autoCapitalize="off"
      autoComplete="off"
      autoCorrect="off"
      spellCheck={false}
      onKeyDown={submitOnEnter}
      onKeyUp={selectAfterTab}
      {...props}
    />
  );
}
