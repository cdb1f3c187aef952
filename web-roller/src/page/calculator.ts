// Odds and rates are computed in workers, so that heavy ones never hold up typing.

import { wasm } from "../wasm";

/** How long a worker may go on with work that nobody wants before it is replaced. */
const PATIENCE_MILLISECONDS = 400;

interface Job<Request, Reply> {
  request: Request;
  onReply: (reply: Reply) => void;
}

/** Runs one job at a time. Of those that arrive meanwhile, only the latest is kept. */
export class Calculator<Request, Reply> {
  readonly #create: () => Worker;
  readonly #failed: Reply;
  #worker: Worker | null = null;
  #running: Job<Request, Reply> | null = null;
  #wanted: Job<Request, Reply> | null = null;
  #timer: number | undefined;

  /** `failed` is the reply if the worker crashes. */
  constructor(create: () => Worker, failed: Reply) {
    this.#create = create;
    this.#failed = failed;
  }

  want(job: Job<Request, Reply> | null): void {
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
    const worker = this.#create();
    worker.postMessage(wasm);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.#worker) return;
      this.#running?.onReply(data);
      this.#next();
    };
    worker.onerror = () => {
      if (worker !== this.#worker) return;
      this.#running?.onReply(this.#failed);
      this.#abandon();
    };
    return worker;
  }
}
