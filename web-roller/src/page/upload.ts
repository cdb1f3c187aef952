import type { Refusal } from "../rolls/refusal";

/** The engine refuses a longer list or table, so no more than this and one byte need be read. */
const MOST_BYTES = 16 << 20;

export const UNREADABLE: Refusal = { message: "the browser could not read it" };

/** It is `null` if the file is unreadable. */
export function bytesOfFile(file: File): Promise<Uint8Array | null> {
  return file
    .slice(0, MOST_BYTES + 1)
    .arrayBuffer()
    .then(
      (buffer) => new Uint8Array(buffer),
      () => null,
    );
}
