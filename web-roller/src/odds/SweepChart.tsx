import { useState, type JSX } from "react";
import { Problem } from "../page/Problem";
import { rounded } from "../page/words";
import { Axis } from "./axis";
import { Legend, Lines } from "./Lines";
import { percent } from "./percent";
import { Plot } from "./Plot";
import { leadersOf, type Sweep } from "./sweep";
import { TargetField } from "./TargetField";

const HEADINGS = {
  mean: "The mean. For a chance, type the total to reach:",
  "at least": "The chance to roll at least",
  success: "The chance to succeed",
  words: "The chance of each word",
};

interface Props {
  chart: Sweep;
  target: string;
  onTarget: (target: string) => void;
  isLowest: boolean;
  onLowest: (isLowest: boolean) => void;
}

function Leaders({ chart, isLowest, onLowest }: Omit<Props, "target" | "onTarget">): JSX.Element {
  const [end, other] = isLowest ? ["lowest", "highest"] : ["highest", "lowest"];
  const told = leadersOf(chart, isLowest).map(({ letters, from, to }) => {
    const who = `${letters.join(" and ")} ${letters.length > 1 ? "tie for" : "is"} ${end}`;
    return from === to ? `${who} at ${from}.` : `${who} from ${from} to ${to}.`;
  });
  return (
    <p className="leaders">
      {told.join(" ")}{" "}
      <button className="more" onClick={() => onLowest(!isLowest)}>
        Show the {other}
      </button>
    </p>
  );
}

export function SweepChart({ chart, target, onTarget, ...leading }: Props): JSX.Element {
  const { name, values, measure, curves, isEstimate, gap } = chart;
  const [pointed, setPointed] = useState<number | null>(null);
  const [picked, setPicked] = useState(0);
  const index = Math.min(values.length - 1, pointed ?? picked);
  const axis = new Axis(Float64Array.from(values.keys()));

  const all = curves.flatMap(({ figures }) => figures).filter((figure) => figure !== null);
  const isMean = measure === "mean";
  const bottom = isMean ? Math.floor(Math.min(0, ...all)) : 0;
  const top = isMean ? Math.max(bottom + 1, Math.ceil(Math.max(...all))) : 1;
  const shown = (figure: number): string =>
    isMean ? `${isEstimate ? "about " : ""}${rounded(figure, 2)}` : percent(figure, isEstimate);
  const hasRivals = curves.some(({ letter }) => letter !== curves[0]?.letter);
  const rows = curves.map(({ letter, word, figures }) => {
    const figure = figures[index] ?? null;
    const label = [hasRivals && letter, word].filter(Boolean).join(" ");
    return { label, figure: figure === null ? "refused" : shown(figure) };
  });
  const where = `@${name} = ${values[index] ?? ""}`;
  return (
    <>
      <p className="chance">
        {HEADINGS[measure]}{" "}
        {(isMean || measure === "at least") && (
          <TargetField value={target} placeholder="" onChange={onTarget} />
        )}
      </p>
      <div className="reading">
        <code>{where}</code> <Legend rows={rows} />
      </div>
      <Plot
        axis={axis}
        index={index}
        labelOf={(at) => values[at] ?? ""}
        scale={isMean ? [top, (top + bottom) / 2, bottom].map(String) : undefined}
        name={`Value of @${name}`}
        spoken={[where, ...rows.map(({ label, figure }) => `${label} ${figure}`)].join(", ")}
        onPoint={setPointed}
        onPick={setPicked}
      >
        <Lines
          axis={axis}
          picked={index}
          lines={curves.map(({ figures }) => (at) => {
            const figure = figures[at] ?? null;
            return figure === null ? null : (figure - bottom) / (top - bottom);
          })}
        />
      </Plot>
      {hasRivals && measure !== "words" && <Leaders chart={chart} {...leading} />}
      {gap && (
        <p className="leaders">
          <Problem refusal={gap} />
        </p>
      )}
    </>
  );
}
