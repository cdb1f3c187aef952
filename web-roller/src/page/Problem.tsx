import { Fragment, type JSX } from "react";
import type { Refusal } from "../rolls/refusal";
import { capitalised } from "./words";

/** The engine's messages quote notation between backticks. */
export function Quoting({ text }: { text: string }): JSX.Element[] {
  return capitalised(text)
    .split("`")
    .map((part, index) =>
      index % 2 ? <code key={index}>{part}</code> : <Fragment key={index}>{part}</Fragment>,
    );
}

/** A refusal's cause, and what to do instead. */
export function Problem({ refusal }: { refusal: Refusal }): JSX.Element {
  return (
    <span className="problem">
      <span className="cause">
        <Quoting text={refusal.message} />.
      </span>
      {refusal.hint && (
        <span className="hint">
          {" "}
          <Quoting text={refusal.hint} />
          {!refusal.hint.endsWith("?") && "."}
        </span>
      )}
    </span>
  );
}
