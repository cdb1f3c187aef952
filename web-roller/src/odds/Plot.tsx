import type { JSX, PointerEvent, ReactNode } from "react";
import type { Axis } from "./axis";

/** How many characters of labels fit under the plot. */
const LABEL_ROOM = 24;

interface Props {
  axis: Axis;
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
  const { axis, index, labelOf, scale = ["100%", "50%", "0%"], onPoint, onPick } = props;
  const count = axis.values.length;
  const longest = Math.max(
    2,
    ...[0, 1, count >> 1, count - 1].map((at) => labelOf(Math.min(at, count - 1)).length),
  );
  const labelled: number[] = [];
  for (let at = 0; at < count;) {
    labelled.push(at);
    at = Math.max(at + 1, axis.firstFrom(axis.positionOf(at) + longest / LABEL_ROOM - 1e-9));
  }
  const point = ({ currentTarget, clientX, buttons }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const at = axis.nearest((clientX - left) / width);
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
            style={{ left: `${axis.positionOf(at) * 100}%` }}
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
