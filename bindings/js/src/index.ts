/** DiceCore: dice notation, seeded rolls that never change, and exact odds. */

export { SEQUENCE_VERSION } from "./version.js";
export { Checksum } from "./checksum.js";
export { Deck } from "./deck.js";
export { describeOutcome, type Piece, type PieceKind } from "./description.js";
export { DiceError, type ErrorKind } from "./error.js";
export { Expression } from "./expression.js";
export type { Inputs } from "./inputs.js";
export { RollList, type BadLine, type ListEntry } from "./list.js";
export { labelTotal, namedValue } from "./lookup.js";
export type { Contest, Histogram, HistogramRow, Odds, OddsRow, Summary } from "./odds.js";
export type {
  Face,
  LabelTotal,
  NameValue,
  Outcome,
  Role,
  RolledDie,
  RollResult,
  Term,
  TermKind,
  Total,
  VariableValue,
} from "./outcome.js";
export type { Part } from "./part.js";
export type { Rate, Rates } from "./rates.js";
export { replayOutcome, rerollOutcome, type Replay } from "./replay.js";
export { DiceRng } from "./rng.js";
export type { Row } from "./row.js";
export { FacesThen, highestFaces, lowestFaces, type Die, type FaceSource } from "./source.js";
export type { Drop, Problem, Table } from "./table.js";
export { Tables, type Cell } from "./tables.js";
export type { Note, NoteKind, WrittenTerm } from "./written.js";
