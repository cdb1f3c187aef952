// Odds are computed in a worker, so that heavy ones never hold up typing.

import { useEffect, useState } from "react";
import { wasm } from "../wasm";
import type { Reply, Request } from "./worker";

/** How long a worker may go on with odds that nobody wants before it is replaced. */
const PATIENCE_MILLISECONDS = 400;

const FAILED: Reply = { value: null, refusal: { message: "the odds could not be computed" } };

interface Job {
  request: Request;
  onReply: (reply: Reply) => void;
}

/** Runs one job at a time. Of those that arrive meanwhile, only the latest is kept. */
class Calculator {
  #worker: Worker | null = null;
  #running: Job | null = null;
  #wanted: Job | null = null;
  #timer: number | undefined;

  want(job: Job | null): void {
    this.#wanted = job;
    clearTimeout(this.#timer);
    if (!this.#running) return this.#next();
    this.#timer = setTimeout(() => this.#abandon(), PATIENCE_MILLISECONDS);
  }

  #next(): void {
    clearTimeout(this.#timer);
    [this.#running, this.#wanted] = [this.#wanted, null];
    if (this.#running) (this.#worker ??= this.#start()).postMessage(this.#running.request);
  }

  #abandon(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#next();
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.postMessage(wasm);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.#worker) return;
      this.#running?.onReply(data);
      this.#next();
    };
    worker.onerror = () => {
      if (worker !== this.#worker) return;
      this.#running?.onReply(FAILED);
      this.#abandon();
    };
    return worker;
  }
}

const calculator = new Calculator();

export interface Answer {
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
