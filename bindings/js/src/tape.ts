// Reads the records that crates/dice-wasm/src/tape.rs writes. They have no keys, so a reader takes the
// fields in the order in which they were written.

import { engine, memory } from "./engine.js";

/** @internal */
export class Tape {
  /** All of the engine's memory. The view becomes empty when that grows. */
  #numbers = new Float64Array(0);
  #next = 0;
  #text = "";
  #nextUnit = 0;
  readonly #kinds: string[] = [];

  /** Goes to the record that the engine wrote last, whose text it gave. */
  open(text = ""): this {
    this.#findMemory();
    this.#next = engine.tape_start();
    this.#text = text;
    this.#nextUnit = 0;
    return this;
  }

  /** A probability or a moment. */
  real(): number {
    return this.#numbers[this.#next++] as number;
  }

  /** A number that is most often small and whole. In that form it takes no memory of its own. */
  number(): number {
    const number = this.real();
    return number === (number | 0) ? number | 0 : number;
  }

  flag(): boolean {
    return this.real() === 1;
  }

  text(): string {
    const start = this.#nextUnit;
    this.#nextUnit += this.number();
    return this.#text.slice(start, this.#nextUnit);
  }

  texts(): string[] {
    return this.list(readText);
  }

  exact(): string {
    const whole = this.number();
    return whole === Infinity ? this.text() : String(whole);
  }

  kind(): string {
    const index = this.number();
    return this.#kinds[index] ?? this.#learnKind(index);
  }

  list<T>(read: (tape: Tape) => T): T[] {
    const items = new Array<T>(this.number());
    for (let index = 0; index < items.length; index++) items[index] = read(this);
    return items;
  }

  numberOrNull(): number | null {
    return this.#takeNull() ? null : this.number();
  }

  textOrNull(): string | null {
    return this.#takeNull() ? null : this.text();
  }

  textsOrNull(): string[] | null {
    return this.#takeNull() ? null : this.texts();
  }

  exactOrNull(): string | null {
    return this.#takeNull() ? null : this.exact();
  }

  #takeNull(): boolean {
    if (!Number.isNaN(this.#numbers[this.#next])) return false;
    this.#next++;
    return true;
  }

  #learnKind(index: number): string {
    const kind = (this.#kinds[index] = engine.tape_kind(index));
    this.#findMemory();
    return kind;
  }

  #findMemory(): void {
    if (this.#numbers.length === 0) this.#numbers = new Float64Array(memory.buffer);
  }
}

const readText = (tape: Tape): string => tape.text();

/** @internal */
export const tape = new Tape();
