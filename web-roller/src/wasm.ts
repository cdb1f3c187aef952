// The compiled engine. `vite.config.ts` puts this module in place of the package's embedded copy.

import url from "../../bindings/js/engine/dicecore.wasm?url";

/** Not `compileStreaming`, which fails on a host that does not know the file's media type. */
async function download(): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.url} could not be loaded: ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** The page sends its engine to a worker as the first message. */
function receive(): Promise<WebAssembly.Module> {
  return new Promise((resolve) => {
    addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module>) => resolve(data), {
      once: true,
    });
  });
}

export const wasm = await (typeof document === "undefined" ? receive() : download());
