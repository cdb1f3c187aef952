import { readdirSync } from "node:fs";
import { expect, file, open, test } from "./support";

/** How every WebAssembly module begins. Six bytes are a whole number of base64 digits. */
const OPENING = Buffer.from("\0asm\x01\0");

test("the built site holds the engine once, as a .wasm file", () => {
  const holders = readdirSync(new URL("../dist/assets", import.meta.url)).filter((name) => {
    const bytes = file(`../dist/assets/${name}`);
    return bytes.includes(OPENING) || bytes.includes(OPENING.toString("base64"));
  });
  expect(holders).toEqual([expect.stringMatching(/\.wasm$/)]);
});

test("one download of any media type serves both rolls and odds", async ({ context, page }) => {
  let downloads = 0;
  await context.route("**/*.wasm", async (route) => {
    downloads++;
    await route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
  });
  const roller = await open(page);
  await roller.roll("2d6+5", 42);
  await expect(roller.totals).toHaveText("9");
  await expect(roller.odds).toContainText("Mean 12");
  expect(downloads).toBe(1);
});
