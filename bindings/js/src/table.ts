import * as check from "./checks.js";
import { call, engine } from "./engine.js";
import { DiceError, type Refusal } from "./error.js";
import type { CheckedFile } from "./file.js";
import { checkInputs, type Inputs } from "./inputs.js";
import { Rates } from "./rates.js";
import { Row } from "./row.js";
import { rollWith, type FaceSource } from "./source.js";

/** A slip that makes a table bad. */
export interface Problem {
  /** Its row as a spreadsheet numbers it, or its line in Markdown. The first is 1. */
  readonly row: number;
  /** Its column, counted in cells. The first is 1. */
  readonly column: number;
  readonly error: DiceError;
}

/** One thing that a roll of a table gave. */
export interface Drop {
  /** Its text, with any links and notation in it filled in. */
  readonly item: string;
  /** How many dropped, which is at least 1. */
  readonly amount: number;
  /** The row that gave it. A row is always the same object, so it can be the key of a `Map`. */
  readonly row: Row;
}

/** @internal */
export type ProblemRecord = Omit<Problem, "error"> & { error: Refusal };

/** @internal */
export function problemOf(record: ProblemRecord): Problem {
  return { ...record, error: new DiceError(record.error) };
}

type Facts = Pick<Table, "variables" | "problem"> & { rowCount: number };

type Arguments = Parameters<typeof engine.table_roll>;
type Roll = (source: Arguments[2], inputs: Arguments[3], receiver: Arguments[4]) => void;

/** @internal */
export let fileOf: (table: Table) => CheckedFile;

/**
 * Runs a roll of the engine that gives drops of `table`.
 * @internal
 */
export let dropsOf: (
  table: Table,
  source: FaceSource,
  inputs: Inputs | undefined,
  roll: Roll,
) => Drop[];

/** One table of some `Tables`. It never changes. */
export class Table {
  /** Its name, as it was first written. */
  readonly name: string;
  /** Its index in `Tables.tables`. */
  readonly index: number;
  readonly #file: CheckedFile;
  readonly #neighbours: readonly Table[];
  // A file may have a million rows, so each is fetched when it is first needed.
  readonly #fetched = new Map<number, Row>();
  #rows: readonly Row[] | undefined;
  #facts: Facts | undefined;

  static {
    fileOf = (table) => table.#file;
    dropsOf = (table, source, inputs, roll) => {
      const [checked, drops] = [checkInputs(table.variables, inputs), [] as Drop[]];
      const add = (tableIndex: number, index: number, amount: number, made?: string): void => {
        const row = table.#neighbours[tableIndex]?.row(index) as Row;
        drops.push({ item: made ?? row.item, amount, row });
      };
      rollWith(source, (faces) => {
        roll(faces, checked, { add });
      });
      return drops;
    };
  }

  /**
   * It is to be the next of its `neighbours`.
   * @internal
   */
  constructor(file: CheckedFile, neighbours: readonly Table[], name: string) {
    this.#file = file;
    this.#neighbours = neighbours;
    this.name = name;
    this.index = neighbours.length;
    Object.freeze(this);
  }

  /** What keeps it from being rolled: its first problem, or that of a table to which it links. */
  get problem(): Problem | null {
    return this.#known().problem;
  }

  /** The variables of every table that it can reach, sorted and without their `@`. */
  get variables(): readonly string[] {
    return this.#known().variables;
  }

  /** Its rows, in written order. */
  get rows(): readonly Row[] {
    return (this.#rows ??= Object.freeze(
      Array.from({ length: this.#known().rowCount }, (_, index) => this.row(index) as Row),
    ));
  }

  /** The row with this index, from 0, or `null` past the last. */
  row(index: number): Row | null {
    const known = this.#fetched.get(index);
    if (known) return known;
    const row = Row.fetch(this.#file, this.index, check.u32(index, "a row's index"));
    if (row) this.#fetched.set(index, row);
    return row;
  }

  /** Rolls it once. The drops are in order, and those of one item are not merged. */
  roll(source: FaceSource, inputs?: Inputs): Drop[] {
    return dropsOf(this, source, inputs, (faces, checked, receiver) => {
      engine.table_roll(this.#file, this.index, faces, checked, receiver);
    });
  }

  /** Computes how often each item drops. Past the work limit it throws `too_complex`. */
  rates(inputs?: Inputs): Rates {
    const checked = checkInputs(this.variables, inputs);
    return new Rates(call(() => engine.table_rates(this.#file, this.index, checked)));
  }

  /** Estimates its rates from so many rolls, for a table whose rates are `too_complex`. */
  simulate(seed: bigint | number, trials: number, inputs?: Inputs): Rates {
    const [start, count] = [check.seed(seed), check.trials(trials)];
    const checked = checkInputs(this.variables, inputs);
    return new Rates(
      call(() => engine.table_simulate(this.#file, this.index, start, count, checked)),
    );
  }

  #known(): Facts {
    if (this.#facts) return this.#facts;
    const json = engine.table_facts(this.#file, this.index);
    const [variables, problem, rowCount] = JSON.parse(json) as [
      string[],
      ProblemRecord | null,
      number,
    ];
    this.#facts = {
      variables: Object.freeze(variables),
      problem: problem && problemOf(problem),
      rowCount,
    };
    return this.#facts;
  }
}
