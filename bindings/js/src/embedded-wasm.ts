// The engine's bytes. The web roller replaces this module with one that loads a `.wasm` file.

import base64 from "../engine/binary.js";

function decode(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/** @internal */
export const wasm = decode(base64);
