import type { JSX, PointerEvent, ReactNode } from "react";

/** How many characters of labels fit under the plot. */
const LABEL_ROOM = 24;

interface Props {
  /** How many places there are from left to right. */
  count: number;
  index: number;
  labelOf: (index: number) => string;
  /** The labels of the top, the middle and the bottom. */
  scale?: string[] | undefined;
  /** What a place is, and what a screen reader says of the present one. */
  name: string;
  spoken: string;
  /** A mouse is over a place, or has left. */
  onPoint: (index: number | null) => void;
  onPick: (index: number) => void;
  children: ReactNode;
}

/** The frame of a chart, in which a pointer or the arrow keys pick a place. */
export function Plot(props: Props): JSX.Element {
  const { count, index, labelOf, scale = ["100%", "50%", "0%"], onPoint, onPick } = props;
  const longest = Math.max(
    2,
    ...[0, 1, count >> 1, count - 1].map((at) => labelOf(Math.min(at, count - 1)).length),
  );
  const labelEvery = Math.ceil((count * longest) / LABEL_ROOM);
  const labelled = Array.from(
    { length: Math.ceil(count / labelEvery) },
    (_, step) => step * labelEvery,
  );
  const point = ({ currentTarget, clientX, buttons }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const at = Math.min(count - 1, Math.max(0, Math.floor(((clientX - left) / width) * count)));
    onPoint(buttons ? null : at);
    if (buttons) onPick(at);
  };
  return (
    <div className="plot">
      <div className="scale" aria-hidden="true">
        {scale.map((label, place) => (
          <span key={place}>{label}</span>
        ))}
      </div>
      <div
        className="canvas"
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={() => onPoint(null)}
      >
        {props.children}
        {labelled.map((at) => (
          <span
            key={at}
            className="tick"
            style={{ left: `${((at + 0.5) / count) * 100}%` }}
            aria-hidden="true"
          >
            {labelOf(at)}
          </span>
        ))}
        <input
          type="range"
          aria-label={props.name}
          aria-valuetext={props.spoken}
          max={count - 1}
          value={index}
          onChange={(event) => {
            onPoint(null);
            onPick(event.target.valueAsNumber);
          }}
        />
      </div>
    </div>
  );
}
