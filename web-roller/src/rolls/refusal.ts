import { DiceError } from "dicecore";

/** Why something that the user gave cannot be used. A `DiceError` is one. */
export interface Refusal {
  message: string;
  hint?: string | null;
  kind?: string;
  start?: number | null;
  end?: number | null;
}

/** The roller's own refusals. */
export class InputError extends Error {
  readonly hint: string | null;
  readonly kind: string | undefined;

  constructor(message: string, hint: string | null = null, kind?: string) {
    super(message);
    this.kind = kind;
    this.hint = hint;
  }
}

export type Attempt<T> = { value: T; refusal: null } | { value: null; refusal: Refusal };

/** As `attempt`, with a refusal that keeps its hint when a worker posts it. */
export function attemptInWorker<T>(action: () => T): Attempt<T> {
  const { value, refusal } = attempt(action);
  return refusal
    ? { value, refusal: { message: refusal.message, hint: refusal.hint } }
    : { value, refusal };
}

/** Runs `action`, and turns a refusal into a value. Any other exception is a bug, and goes on. */
export function attempt<T>(action: () => T): Attempt<T> {
  try {
    return { value: action(), refusal: null };
  } catch (error) {
    if (error instanceof DiceError || error instanceof InputError) {
      return { value: null, refusal: error };
    }
    throw error;
  }
}
