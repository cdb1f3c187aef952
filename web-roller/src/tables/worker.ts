import { Tables, type Inputs, type Rate, type Rates, type Table } from "dicecore";
import { affordableTrials } from "../odds/trials";
import { attempt, attemptInWorker, InputError, type Attempt } from "../rolls/refusal";
import type { Variables } from "../rolls/roll";
import type { TableFile } from "../storage/records";
import { bytesOf } from "./contents";

const SIMULATION_MILLISECONDS = 1000;

export interface Request {
  file: TableFile;
  table: number;
  variables: Variables;
}

export interface Chart extends Pick<Rates, "nothing" | "omitted"> {
  /** From the likeliest down. */
  items: Rate[];
  /** How many rolls it was estimated from, or `null` if it is exact. */
  trials: number | null;
}

export type Reply = Attempt<Chart>;

function chartOf({ items, nothing, omitted }: Rates, trials: number | null): Chart {
  // Chances that differ only by rounding keep the order of the file.
  const sorted = items.toSorted((a, b) => Math.fround(b.chance) - Math.fround(a.chance));
  return { items: sorted, nothing, omitted, trials };
}

function estimated(table: Table, inputs: Inputs): Chart {
  const trials = affordableTrials((few) => table.simulate(0, few, inputs), SIMULATION_MILLISECONDS);
  return chartOf(table.simulate(1, trials, inputs), trials);
}

addEventListener(
  "message",
  ({ data: { file, table: index, variables } }: MessageEvent<Request>) => {
    const reply: Reply = attemptInWorker(() => {
      const table = Tables.fromBytes(bytesOf(file), file.name).tables[index] as Table;
      const { value, refusal } = attempt(() => table.rates({ variables }));
      if (value) return chartOf(value, null);
      if (refusal.kind === "too_complex") return estimated(table, { variables });
      throw new InputError(refusal.message, refusal.hint);
    });
    postMessage(reply);
  },
);
