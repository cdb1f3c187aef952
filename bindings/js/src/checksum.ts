import * as check from "./checks.js";
import { call, engine } from "./engine.js";
import { DiceError } from "./error.js";
import type { Total } from "./outcome.js";
import { checkReplay, type Replay } from "./replay.js";
import type { Drop } from "./table.js";

/**
 * A running checksum of rolls, which is the same in every language and every release.
 *
 * Each peer adds what it rolls. Their checksums differ from the first roll that differs in a die, a
 * face or a total. It finds mistakes, and is no defence against cheating.
 */
export class Checksum {
  #value: bigint;

  /** The checksum of no rolls, which is 0, or one that carries on from a `value`. */
  constructor(value: bigint | number = 0n) {
    this.#value = check.integer(value, "a checksum", check.U64);
  }

  /** Carries on from what `toString` saved. */
  static parse(text: string): Checksum {
    if (!/^[\da-f]{16}$/i.test(check.text(text, "a saved checksum"))) {
      throw new DiceError({ kind: "invalid_state", message: "a saved checksum is 16 hex digits" });
    }
    return new Checksum(BigInt(`0x${text}`));
  }

  /** The number to compare with a peer's. */
  get value(): bigint {
    return this.#value;
  }

  /** Adds every face of an outcome with the sides of its die, and every total. */
  addOutcome(outcome: Replay): void {
    const checked = checkReplay(outcome);
    this.#value = call(() => engine.checksum_add_outcome(this.#value, checked));
  }

  /** Adds a whole number that peers should agree on, or a total that `rollTotals` gave. */
  addTotal(total: number | bigint | Total): void {
    const exact = typeof total === "object" ? check.object(total, "a total") : null;
    const numerator = check.integer(exact ? exact.numerator : total, "a total", check.I64);
    const denominator = check.integer(exact ? exact.denominator : 1, "a denominator", check.I64);
    this.#value = call(() => engine.checksum_add_total(this.#value, numerator, denominator));
  }

  /** Adds any text that peers should agree on. */
  addText(text: string): void {
    this.#value = engine.checksum_add_text(this.#value, check.text(text, "the text"));
  }

  /** Adds the number of one roll's drops, and then the item and the amount of each. */
  addDrops(drops: readonly Pick<Drop, "item" | "amount">[]): void {
    const copy = Array.from(check.array(drops, "the drops"), (drop) =>
      check.object(drop, "a drop"),
    );
    const items = copy.map(({ item }) => check.text(item, "an item"));
    const amounts = new BigInt64Array(
      copy.map(({ amount }) => check.integer(amount, "an amount", check.I64)),
    );
    this.#value = engine.checksum_add_drops(this.#value, items, amounts);
  }

  /** The value as 16 hex digits. */
  toString(): string {
    return this.#value.toString(16).padStart(16, "0");
  }

  /** The same as `toString`, so that `JSON.stringify` saves the checksum. */
  toJSON(): string {
    return this.toString();
  }
}
