import * as check from "./checks.js";
import { call, engine } from "./engine.js";
import type { CheckedFile } from "./file.js";
import type { Inputs } from "./inputs.js";
import type { FaceSource } from "./source.js";
import { dropsOf, fileOf, Table, type Drop } from "./table.js";

/**
 * A shuffle bag: a table whose weights are copies, of which each draw takes one. A call that throws
 * leaves it as it was.
 */
export class Deck {
  /** The table that it was made from. */
  readonly table: Table;
  readonly #place: readonly [file: CheckedFile, table: number];
  readonly #left: Uint32Array;

  /** A full deck. Each row of the table needs a whole weight with no variable, and no link may lead back to it. */
  constructor(table: Table) {
    if (!(table instanceof Table)) throw check.wrongType("a deck's table", "a Table", table);
    this.table = table;
    this.#place = [fileOf(table), table.index];
    this.#left = call(() => engine.deck_new(...this.#place));
    Object.freeze(this);
  }

  /** Opens what `toString` saved, in any language. Its table may have been patched since. */
  static restore(table: Table, saved: string): Deck {
    const [deck, text] = [new Deck(table), check.text(saved, "a saved deck")];
    deck.#left.set(call(() => engine.deck_restore(...deck.#place, text)));
    return deck;
  }

  /** How many copies are left in all. */
  get left(): number {
    return this.#left.reduce((sum, copies) => sum + copies, 0);
  }

  /** How many copies are left of each row of the table. */
  copiesLeft(): number[] {
    return Array.from(this.#left);
  }

  /** Rolls the table with the copies that are left as its weights, and takes one. An empty deck refills first. */
  draw(source: FaceSource, inputs?: Inputs): Drop[] {
    return dropsOf(this.table, source, inputs, (faces, checked, receiver) => {
      engine.deck_draw(...this.#place, this.#left, faces, checked, receiver);
    });
  }

  /** Sets how many copies are left of the row with this index. They may be more than the table has, until a refill. */
  setCopiesLeft(row: number, copies: number): void {
    const [index, count] = [check.u32(row, "a row's index"), check.u32(copies, "the copies")];
    call(() => {
      engine.deck_set_copies_left(...this.#place, this.#left, index, count);
    });
  }

  /** Gives each row the copies that the table has. */
  refill(): void {
    this.#left.set(engine.deck_new(...this.#place));
  }

  /** For each row, the chance that it comes at least once in the next `draws`. They may pass a refill. */
  chancesWithin(draws: number): number[] {
    const count = check.u32(draws, "the number of draws");
    return Array.from(engine.deck_chances_within(...this.#place, this.#left, count));
  }

  /** A snapshot, which goes on from here by itself. */
  clone(): Deck {
    const deck = new Deck(this.table);
    deck.#left.set(this.#left);
    return deck;
  }

  /** The text to save, which `restore` opens. */
  toString(): string {
    return engine.deck_print(...this.#place, this.#left);
  }

  /** The same as `toString`, so that `JSON.stringify` saves the deck. */
  toJSON(): string {
    return this.toString();
  }
}
