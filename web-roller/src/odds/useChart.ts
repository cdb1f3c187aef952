import { useEffect, useState } from "react";
import { Calculator } from "../page/calculator";
import type { Reply, Request } from "./worker";

const calculator = new Calculator<Request, Reply>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  { value: null, refusal: { message: "the odds could not be computed" } },
);

interface Answer {
  request: Request;
  reply: Reply;
}

/** The latest answer, which is for an earlier request while `isPending`. */
export function useChart(request: Request | null): { answer: Answer | null; isPending: boolean } {
  const key = JSON.stringify(request);
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    const request = JSON.parse(key) as Request | null;
    calculator.want(request && { request, onReply: (reply) => setAnswer({ request, reply }) });
  }, [key]);
  return { answer, isPending: request !== null && key !== JSON.stringify(answer?.request) };
}
