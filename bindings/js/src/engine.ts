// Starts the WebAssembly engine when the package is imported. Its exports are crates/dice-wasm.

import * as glue from "../engine/glue.js";
import { wasm } from "./embedded-wasm.js";
import { DiceError, type Refusal } from "./error.js";

/** @internal */
export const { memory } = glue.initSync({ module: wasm });

/** @internal */
export const engine = glue;

/**
 * Runs a call of the engine, which throws its refusals as JSON text.
 * @internal
 */
export function call<T>(action: () => T, options?: ErrorOptions): T {
  try {
    return action();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    throw new DiceError(JSON.parse(thrown) as Refusal, options);
  }
}
