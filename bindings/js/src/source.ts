import * as check from "./checks.js";
import { call, type engine } from "./engine.js";
import { DiceRng, hold } from "./rng.js";

/** A die that is about to be thrown. */
export interface Die {
  /** Such as `d6`, `dF` or `d{1,1,2}`. */
  readonly notation: string;
  readonly sides: number;
  /** The faces in written order, or `null` if the die is numbered from 1. */
  readonly customFaces: readonly number[] | null;
  /**
   * The index of the highest face that lets the roll end. That is the die's highest face, unless it
   * would continue an `rr` or an unlimited explosion.
   */
  readonly highestIndex: number;
  /** The index of the lowest face that lets the roll end. */
  readonly lowestIndex: number;
}

/**
 * Where a roll's faces come from:
 *
 * - a generator;
 * - faces that are already known, in draw order, all of which the roll must use;
 * - known faces and then another source; or
 * - a function that throws a die and returns the index of its face, from 0 and below `sides`.
 */
export type FaceSource =
  DiceRng | readonly (number | bigint)[] | FacesThen | ((die: Die) => number);

/** A source that throws the highest face of every die. An explosion still ends: `d6!` gives 6, 5. */
export function highestFaces(die: Die): number {
  return die.highestIndex;
}

/** A source that throws the lowest face of every die. An `rr` still ends. */
export function lowestFaces(die: Die): number {
  return die.lowestIndex;
}

let rollWithFirst: <T>(source: FacesThen, roll: (source: CheckedSource) => T) => T;

/** Known faces, which may last for several rolls, and then another source. A roll that throws takes none. */
export class FacesThen {
  #faces: BigInt64Array;
  readonly #rest: FaceSource;

  static {
    rollWithFirst = (source, roll) => {
      const first = source.#faces;
      const leave = (count: number): void => {
        source.#faces = first.subarray(first.length - count);
      };
      return rollWith(source.#rest, (rest) =>
        roll({ ...(rest ?? { isGenerator: true }), first, leave }),
      );
    };
  }

  /** `faces` are in draw order, each as its die shows it. `rest` throws every later die. */
  constructor(faces: readonly (number | bigint)[], rest: DiceRng | ((die: Die) => number)) {
    if (!(rest instanceof DiceRng) && typeof rest !== "function") {
      throw check.wrongType("the source after the faces", "a DiceRng or a function", rest);
    }
    this.#faces = check.faces(faces, "the faces");
    this.#rest = rest;
  }

  /** How many of the known faces no roll has taken. */
  get remaining(): number {
    return this.#faces.length;
  }
}

type CheckedSource = Parameters<typeof engine.expression_roll>[1];

/**
 * Runs a roll of the engine with `source`.
 * @internal
 */
export function rollWith<T>(source: FaceSource, roll: (source: CheckedSource) => T): T {
  if (source instanceof DiceRng) {
    hold(source);
    return call(() => roll(undefined));
  }
  if (source instanceof FacesThen) return rollWithFirst(source, roll);
  if (Array.isArray(source)) {
    const first = check.faces(source, "the faces");
    return call(() => roll({ first }));
  }
  if (typeof source !== "function") {
    throw check.wrongType(
      "a source",
      "a DiceRng, an array of faces, a FacesThen or a function",
      source,
    );
  }
  // An exception must not unwind through the engine, so it is kept as the cause of the refusal.
  const options: ErrorOptions = {};
  const draw = (die: string): number | undefined => {
    try {
      return check.u32(source(JSON.parse(die) as Die), "the index of a face");
    } catch (cause) {
      options.cause = cause;
      return undefined;
    }
  };
  return call(() => roll({ isFunction: true, draw }), options);
}
