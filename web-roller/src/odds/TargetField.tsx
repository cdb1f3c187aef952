import type { FocusEvent, JSX } from "react";
import { flushSync } from "react-dom";
import { totalOf } from "./study";

interface Props {
  value: string;
  /** What stands while it is empty. */
  placeholder: string;
  onChange: (target: string) => void;
  /** It has gained or lost the focus. */
  onTyping?: (isTyping: boolean) => void;
}

export function TargetField({ value, placeholder, onChange, onTyping }: Props): JSX.Element {
  const isWrong = value.trim() !== "" && totalOf(value) === null;
  const onFocus = ({ currentTarget: field }: FocusEvent<HTMLInputElement>): void => {
    flushSync(() => onTyping?.(true));
    // Tab selected the text that was there, and the selection went with it.
    if (field.value !== value) field.select();
  };
  return (
    <>
      <input
        className="target"
        style={{ width: `${Math.max(3, (value || placeholder).length) + 2}ch` }}
        aria-label="Target"
        aria-invalid={isWrong}
        autoComplete="off"
        value={value}
        placeholder={placeholder}
        onChange={(event) => onChange(event.target.value)}
        onFocus={onFocus}
        onBlur={() => onTyping?.(false)}
      />
      {isWrong && <span role="status"> Write a number, as 15, 2.5 or 7/2.</span>}
    </>
  );
}
