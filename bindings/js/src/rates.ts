import * as check from "./checks.js";
import { DiceError } from "./error.js";
import { tape } from "./tape.js";

/** How often one item drops. */
export interface Rate {
  /** The item, as it is written. */
  readonly item: string;
  /** The chance that one roll drops any. */
  readonly chance: number;
  /** The mean amount that one roll drops, counting the rolls that drop none. */
  readonly mean: number;
  /** The fewest rolls that have at least an even chance of dropping any, or `null` if it cannot drop. */
  readonly rollsForEvenChance: number | null;
}

/** How often each item of a table drops. Its fields are plain data, which survives JSON and `postMessage`. */
export class Rates {
  /** Each item of the table and of its links, in the order of the file. Some may be unable to drop. */
  readonly items: readonly Rate[];
  /** The chance that a roll drops nothing at all. */
  readonly nothing: number;
  /** The share of a simulation's rolls that passed a limit, and are not counted. */
  readonly omitted: number;

  /** @internal */
  constructor(text: string | undefined) {
    this.items = Object.freeze(tape.open(text).list(readRate));
    this.nothing = tape.real();
    this.omitted = tape.real();
  }

  /** The rate of the item that is written exactly so. A slip in its name throws `unknown_name`. */
  find(item: string): Rate {
    check.text(item, "an item");
    const rate = this.items.find((rate) => rate.item === item);
    if (rate) return rate;
    throw new DiceError({ kind: "unknown_name", message: `this table has no item \`${item}\`` });
  }
}

function readRate(): Rate {
  return {
    item: tape.text(),
    chance: tape.real(),
    mean: tape.real(),
    rollsForEvenChance: tape.numberOrNull(),
  };
}
