import { describeOutcome, type Outcome } from "dicecore";
import { useMemo, useState, type JSX } from "react";
import { counted } from "../page/words";
import { attempt } from "../rolls/refusal";
import { MOST_RESULTS } from "./pieces";

const MOST_LINES = 200;

function stepsOf(outcome: Outcome): string {
  const { value: results, refusal } = attempt(() => describeOutcome(outcome, { inSteps: true }));
  if (refusal) return refusal.message;
  const texts = results
    .slice(0, MOST_RESULTS)
    .map((pieces) => pieces.map(({ text }) => text).join(""));
  const lines = texts.join("\n\n").split("\n");
  const rest = lines.splice(MOST_LINES).length;
  return [...lines, ...(rest > 0 ? [`and ${counted(rest, "more line")}`] : [])].join("\n");
}

/** Each name, choice and pass of a rule, folded away. Plain dice have none. */
export function Steps({ outcome }: { outcome: Outcome }): JSX.Element | null {
  const [isOpen, setIsOpen] = useState(false);
  const steps = useMemo(() => isOpen && stepsOf(outcome), [outcome, isOpen]);
  const isPlain = (kind: string): boolean =>
    ["dice", "chance", "between", "deal", "value", "variable"].includes(kind);
  if (outcome.results.every(({ terms }) => terms.every(({ kind }) => isPlain(kind)))) return null;
  return (
    <details
      className="folded"
      open={isOpen}
      onToggle={(event) => setIsOpen(event.currentTarget.open)}
    >
      <summary className="label">Steps</summary>
      <pre tabIndex={0}>{steps}</pre>
    </details>
  );
}
