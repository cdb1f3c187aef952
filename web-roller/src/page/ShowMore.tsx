import type { JSX } from "react";

interface Props {
  count: number;
  /** How many of them are shown. */
  limit: number;
  onLimit: (limit: number) => void;
}

export function ShowMore({ count, limit, onLimit }: Props): JSX.Element | null {
  if (count <= limit) return null;
  return (
    <button className="quiet" onClick={() => onLimit(limit * 2)}>
      Show more of {count.toLocaleString("en")}
    </button>
  );
}
