import { attemptInWorker, type Attempt } from "../rolls/refusal";
import type { Variables } from "../rolls/roll";
import { compare, type Comparison } from "./comparison";
import type { Subject } from "./spread";
import type { Range } from "./study";
import { sweep, type Sweep } from "./sweep";

export interface Request {
  subjects: Subject[];
  variables: Variables;
  swept: { range: Range; target: number | null } | null;
}

export type Reply = Attempt<Comparison | Sweep>;

addEventListener("message", ({ data: { subjects, variables, swept } }: MessageEvent<Request>) => {
  const reply: Reply = attemptInWorker(() =>
    swept ? sweep(subjects, variables, swept.range, swept.target) : compare(subjects, variables),
  );
  postMessage(reply);
});
