import type { Drop, Table } from "dicecore";
import { useEffect, useState, type JSX } from "react";
import { percent } from "../odds/percent";
import { Calculator } from "../page/calculator";
import { Problem } from "../page/Problem";
import { counted } from "../page/words";
import type { Variables } from "../rolls/roll";
import type { TableFile } from "../storage/records";
import { RatesChart } from "./RatesChart";
import type { Reply, Request } from "./worker";

/** With more items than this, there is a field to find one. */
const FEW = 12;

const calculator = new Calculator<Request, Reply>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  { value: null, refusal: { message: "the rates could not be computed" } },
);

interface Props {
  file: TableFile;
  table: Table;
  variables: Variables;
  /** Those of the last roll. */
  drops: readonly Drop[] | undefined;
}

export function RatesPanel({ file, table, variables, drops }: Props): JSX.Element {
  const key = JSON.stringify(variables);
  const [answer, setAnswer] = useState<{ table: Table; key: string; reply: Reply }>();
  const [sought, setSought] = useState("");
  useEffect(() => {
    const request = { file, table: table.index, variables: JSON.parse(key) as Variables };
    calculator.want({ request, onReply: (reply) => setAnswer({ table, key, reply }) });
    return () => calculator.want(null);
  }, [file, table, key]);

  const lacking = table.variables.filter((name) => !Object.hasOwn(variables, name));
  const { value: chart, refusal } = answer?.reply ?? {};
  return (
    <section
      className="odds rates"
      aria-labelledby="rates-title"
      aria-busy={answer?.table !== table || answer.key !== key}
    >
      <header>
        <h2 id="rates-title">Drop rates</h2>
        {chart && chart.items.length > FEW && (
          <label className="field">
            <input
              type="search"
              aria-label="Find an item"
              placeholder="Find an item"
              value={sought}
              onChange={(event) => setSought(event.target.value)}
            />
          </label>
        )}
      </header>
      {chart?.trials && (
        <p className="note">
          Estimated from {counted(chart.trials, "roll")}.
          {chart.omitted > 0 &&
            ` Those that passed a limit, ${percent(chart.omitted, false)}, are left out.`}
        </p>
      )}
      {chart && (
        <RatesChart chart={chart} sought={chart.items.length > FEW ? sought : ""} drops={drops} />
      )}
      {!chart && (
        <p className="empty">
          {lacking.length > 0 ? (
            <>
              Give <code>@{lacking.join(", @")}</code> a value to see the rates.
            </>
          ) : refusal ? (
            <Problem refusal={refusal} />
          ) : (
            "Working out the rates…"
          )}
        </p>
      )}
    </section>
  );
}
