import * as check from "./checks.js";
import { call, engine } from "./engine.js";

/**
 * Makes this the generator that the engine draws from. That lasts until another is used, which any of the
 * caller's code may do.
 * @internal
 */
export let hold: (rng: DiceRng) => void;

let held: DiceRng | undefined;

/**
 * The generator, whose state gives the same dice on every platform and in every release.
 *
 * One from a seed replays from that seed. One from {@link DiceRng.fromEntropy} is for dice that players
 * must not foresee. A call that throws leaves it as it was.
 */
export class DiceRng {
  /** It is out of date while the engine holds this generator. */
  #state: Uint8Array;

  static {
    hold = (rng) => {
      if (rng === held) return;
      const state = engine.rng_swap(rng.#state);
      if (held) held.#state = state;
      held = rng;
    };
  }

  private constructor(state: Uint8Array) {
    if (!ArrayBuffer.isView(state)) throw new TypeError("use DiceRng.fromSeed to make a generator");
    this.#state = state;
  }

  /** The generator for a seed from 0 to 2^64 - 1. */
  static fromSeed(seed: bigint | number): DiceRng {
    return new DiceRng(engine.rng_from_seed(check.seed(seed)));
  }

  /** A named stream, such as `"loot"`: rolls on it change nothing in the seed's other streams. */
  static fromStream(seed: bigint | number, key: string | Uint8Array): DiceRng {
    const bytes =
      typeof key === "string" ? new TextEncoder().encode(key) : check.bytes(key, "a key's bytes");
    return new DiceRng(engine.rng_from_stream(check.seed(seed), bytes));
  }

  /** The stream whose key is a number from 0 to 2^64 - 1, such as an entity's id. */
  static fromStreamId(seed: bigint | number, id: bigint | number): DiceRng {
    const key = check.integer(id, "a stream's id", check.U64);
    return new DiceRng(engine.rng_from_stream_id(check.seed(seed), key));
  }

  /** A fresh seed from `crypto`. Keep it, and the rolls can be replayed. */
  static randomSeed(): bigint {
    return new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigUint64(0);
  }

  /**
   * A generator whose next dice no one can work out from earlier ones. Its key comes from `crypto` and
   * is part of its saved state, so keep that from players.
   */
  static fromEntropy(): DiceRng {
    // Saved format 2: that number, the key, and a count of no words.
    const key = crypto.getRandomValues(new Uint8Array(32));
    return DiceRng.fromBytes(Uint8Array.of(2, ...key, ...new Uint8Array(8)));
  }

  /** Restores what `toBytes` saved, in any language. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer): DiceRng {
    return new DiceRng(call(() => engine.rng_from_bytes(check.bytes(bytes, "a saved state"))));
  }

  /** Restores what `toString` saved, in any language. */
  static parse(text: string): DiceRng {
    return new DiceRng(call(() => engine.rng_parse(check.text(text, "a saved state"))));
  }

  /** How many words it has drawn. To find a desync, use a `Checksum`. */
  get drawCount(): bigint {
    hold(this);
    return engine.rng_draw_count();
  }

  /** Draws the next 64-bit word. */
  nextWord(): bigint {
    hold(this);
    return engine.rng_next_word();
  }

  /** Draws an integer from `min` up to but not including `max`, without bias. */
  nextInt(min: number, max: number): number;
  /** Draws a signed 64-bit integer from `min` up to but not including `max`, without bias. */
  nextInt(min: bigint, max: bigint): bigint;
  nextInt(min: number | bigint, max: number | bigint): number | bigint {
    const isWide = typeof min === "bigint" || typeof max === "bigint";
    const range = isWide ? check.I64 : check.SAFE;
    const [start, end] = [check.integer(min, "`min`", range), check.integer(max, "`max`", range)];
    hold(this);
    const drawn = call(() => engine.rng_next_int(start, end));
    return isWide ? drawn : Number(drawn);
  }

  /** Draws a number from 0 up to but not including 1. */
  nextDouble(): number {
    hold(this);
    return engine.rng_next_double();
  }

  /** Shuffles an array or a typed array in place. */
  shuffle(items: { readonly length: number; [index: number]: unknown }): void {
    // A `Set` would take the draws and stay as it was.
    if (typeof items.length !== "number") throw check.wrongType("`items`", "an array", items);
    // A copy draws, because a frozen array throws.
    const [before, copy] = [Array.from(items), this.clone()];
    hold(copy);
    engine.rng_shuffle(before.length).forEach((from, to) => (items[to] = before[from]));
    this.#state = copy.toBytes();
  }

  /** Picks an index with a chance in proportion to its weight, which is any number from 0. */
  pickWeighted(weights: ArrayLike<number>): number {
    const checked = new Float64Array(
      Array.from(weights).map((weight) => check.real(weight, "a weight")),
    );
    hold(this);
    return call(() => engine.rng_pick_weighted(checked));
  }

  /** A snapshot, which goes on from here by itself. */
  clone(): DiceRng {
    return new DiceRng(this.toBytes());
  }

  /** The saved state: 41 bytes that every platform and later release restores. */
  toBytes(): Uint8Array {
    hold(this);
    return engine.rng_to_bytes();
  }

  /** The saved state as 82 hex digits. */
  toString(): string {
    hold(this);
    return engine.rng_print();
  }

  /** The same as `toString`, so that `JSON.stringify` saves the generator. */
  toJSON(): string {
    return this.toString();
  }
}
