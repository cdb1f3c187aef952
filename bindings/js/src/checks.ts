// WebAssembly wraps or truncates what does not fit a parameter, so each argument is checked first.

import { DiceError } from "./error.js";

type Range = readonly [min: bigint, max: bigint];

export const U32: Range = [0n, 2n ** 32n - 1n];
export const U64: Range = [0n, 2n ** 64n - 1n];
export const I64: Range = [-(2n ** 63n), 2n ** 63n - 1n];
export const SAFE: Range = [BigInt(Number.MIN_SAFE_INTEGER), BigInt(Number.MAX_SAFE_INTEGER)];

export function wrongType(what: string, expected: string, value: unknown): TypeError {
  return new TypeError(
    `${what} must be ${expected}, not ${value === null ? "null" : typeof value}`,
  );
}

export function integer(value: unknown, what: string, [min, max]: Range): bigint {
  if (typeof value !== "number" && typeof value !== "bigint") {
    throw wrongType(what, "a number or a BigInt", value);
  }
  const refuse = (rule: string, hint: string | null = null): DiceError =>
    new DiceError({
      kind: "out_of_range",
      message: `${what} must be ${rule}, not ${String(value)}`,
      hint,
    });
  if (typeof value === "number" && !Number.isInteger(value)) throw refuse("a whole number");
  const whole = BigInt(value);
  if (whole < min || whole > max) throw refuse(`from ${String(min)} to ${String(max)}`);
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    throw refuse("exact", "a number this large may have been rounded: give a BigInt");
  }
  return whole;
}

/** The common case, which needs no BigInt to check. */
function isU32(value: unknown): value is number {
  return typeof value === "number" && value >>> 0 === value;
}

export function u32(value: unknown, what: string): number {
  return isU32(value) ? value : Number(integer(value, what, U32));
}

export function seed(value: unknown): bigint {
  return integer(value, "a seed", U64);
}

export function trials(value: unknown): bigint {
  return integer(value, "the number of trials", [0n, SAFE[1]]);
}

export function real(value: unknown, what: string): number {
  if (typeof value !== "number") throw wrongType(what, "a number", value);
  if (Number.isNaN(value)) {
    throw new DiceError({ kind: "out_of_range", message: `${what} must not be NaN` });
  }
  return value;
}

export function text(value: unknown, what: string): string {
  if (typeof value !== "string") throw wrongType(what, "a string", value);
  return value;
}

/** A copy, so that what the caller does with the original changes nothing. */
export function bytes(value: unknown, what: string): Uint8Array {
  // By tag, because `instanceof` refuses the buffers of another frame or test sandbox.
  const tag = Object.prototype.toString.call(value);
  if (tag === "[object Uint8Array]") return new Uint8Array(value as Uint8Array);
  if (tag === "[object ArrayBuffer]") return new Uint8Array((value as ArrayBuffer).slice(0));
  throw wrongType(what, "a Uint8Array or an ArrayBuffer", value);
}

export function object<T extends object>(value: T, what: string): T {
  const given: unknown = value;
  if (typeof given !== "object" || given === null) throw wrongType(what, "an object", value);
  return value;
}

export function array<T>(value: readonly T[], what: string): readonly T[] {
  const given: unknown = value;
  if (!Array.isArray(given)) throw wrongType(what, "an array", value);
  return value;
}

export function faces(value: readonly unknown[], what: string): BigInt64Array {
  const checked = new BigInt64Array(array(value, what).length);
  for (let index = 0; index < checked.length; index++) {
    const face = value[index];
    checked[index] = isU32(face) ? BigInt(face) : integer(face, "a face", I64);
  }
  return checked;
}
