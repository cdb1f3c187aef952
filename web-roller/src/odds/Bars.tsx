import { useState, type JSX, type PointerEvent } from "react";
import type { Chart } from "./chart";
import { percent } from "./percent";

const MOST_LABELS = 12;

interface Props {
  chart: Chart;
  /** The totals of the last roll. */
  marks: string[];
}

export function Bars({ chart: { bars, trials }, marks }: Props): JSX.Element {
  const [picked, setPicked] = useState<string>();
  const indexOf = (exact: string | undefined): number =>
    bars.findIndex((bar) => bar.exact === exact);
  const even = bars.findLastIndex((bar) => bar.atLeast >= 0.5);
  const index = [indexOf(picked), indexOf(marks[0]), even].find((index) => index >= 0) ?? 0;
  const { exact, atLeast } = bars[index] ?? { exact: "", atLeast: 0 };
  const chance = percent(atLeast, trials !== null);

  const longest = Math.max(2, ...bars.map((bar) => bar.exact.length));
  const labelEvery = Math.ceil((bars.length * longest) / (2 * MOST_LABELS));
  const point = ({ currentTarget, clientX }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPicked(bars[Math.floor(((clientX - left) / width) * bars.length)]?.exact);
  };
  return (
    <>
      <p className="chance">
        <strong>{chance}</strong> to roll at least <strong>{exact}</strong>
        {marks.includes(exact) && <span className="last-roll"> last roll</span>}
      </p>
      <div className="plot">
        <div className="scale" aria-hidden="true">
          <span>100%</span>
          <span>50%</span>
          <span>0%</span>
        </div>
        <div
          className="bars"
          data-dense={bars.length > 30}
          onPointerDown={point}
          onPointerMove={point}
          onPointerLeave={(event) => event.pointerType === "mouse" && setPicked(undefined)}
        >
          {bars.map((bar, place) => (
            <div
              key={bar.exact}
              className="bar"
              data-total={bar.exact}
              data-marked={marks.includes(bar.exact)}
              data-picked={place === index}
              aria-hidden="true"
            >
              <i style={{ height: `${bar.atLeast * 100}%` }} />
              {place % labelEvery === 0 && <span>{bar.exact}</span>}
            </div>
          ))}
          <input
            type="range"
            aria-label="Total"
            aria-valuetext={`${chance} to roll at least ${exact}`}
            max={bars.length - 1}
            value={index}
            onChange={(event) => setPicked(bars[event.target.valueAsNumber]?.exact)}
          />
        </div>
      </div>
    </>
  );
}
