import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { preview } from "vite";

export { expect };

export const test = base.extend<{ watch: undefined }, { site: string }>({
  /** The built site, served from a folder as a static host might. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads its needs from this pattern.
    async ({}, use) => {
      const server = await preview({ base: "/dice/", preview: { host: "127.0.0.1", port: 0 } });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),

  /** In every test, nothing may throw, break the page's policy or go to another site. */
  watch: [
    async ({ context, site }, use) => {
      const faults = [];
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      context.on("request", (request) => {
        if (!request.url().startsWith(site)) faults.push(request.url());
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function open(page: Page, fragment = "") {
  await page.goto(`./${fragment}`);
  const region = (name) => page.getByRole("region", { name });
  const roller = {
    region,
    notation: page.getByRole("textbox", { name: "Notation" }),
    note: page.locator("#notation-note"),
    notes: page.getByRole("status", { name: "Notes" }),
    seed: page.getByRole("textbox", { name: "Seed" }),
    tray: region("Tray"),
    totals: page.locator(".totals strong"),
    link: region("Tray").getByRole("link"),
    floor: page.locator(".floor"),
    odds: region("Odds"),
    legend: region("Odds").locator(".legend li"),
    target: page.getByRole("textbox", { name: "Target" }),
    chance: page.locator(".chance"),
    field: (name) => page.getByRole("textbox", { name, exact: true }),
    entries: region("History").getByRole("listitem"),
    saved: page.locator(".choose"),
    report: page.getByRole("status", { name: "Loaded lists" }),
    notice: page.getByRole("status", { name: "Notice" }),
    button: (name) => page.getByRole("button", { name, exact: true }),

    async roll(notation, seed?) {
      if (seed !== undefined) await roller.seed.fill(String(seed));
      await roller.notation.fill(notation);
      await roller.notation.press("Enter");
    },

    /** Fills the open editor and saves. */
    async save(name, notation) {
      await page.getByRole("textbox", { name: "Name" }).fill(name);
      await page.getByRole("textbox", { name: "Dice" }).fill(notation);
      await roller.button("Save").click();
    },

    async add(name, notation) {
      await roller.button("Add").click();
      await roller.save(name, notation);
    },

    /** Presses a button that asks for a file, and picks one. */
    async pick(button, name, contents, mimeType = "text/plain") {
      const chooser = page.waitForEvent("filechooser");
      await roller.button(button).click();
      await (await chooser).setFiles({ name, mimeType, buffer: Buffer.from(contents) });
    },
    async load(contents, name = "list.txt") {
      await roller.pick("Load a list", name, contents);
      await expect(roller.report).toContainText(name);
    },
    /** Gives the data of a drag that carries this file. */
    dragged: (name, contents) =>
      page.evaluateHandle(
        ([name, base64]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
          return transfer;
        },
        [name, Buffer.from(contents).toString("base64")],
      ),

    async download(button) {
      const download = page.waitForEvent("download");
      await roller.button(button).click();
      return readFileSync(await (await download).path(), "utf8");
    },
  };
  await expect(roller.notation).toBeVisible();
  return roller;
}

export async function openWith(page: Page, records) {
  await open(page);
  await page.evaluate((records) => Object.assign(localStorage, records), records);
  return open(page);
}

export async function fillStorage(page: Page) {
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
}

/** The results of the `dice` command, against which the page is checked. */
export function command(seed, ...words) {
  const flags = ["--json", "--seed", String(seed)];
  return JSON.parse(execFileSync(process.env.DICE_COMMAND, [...flags, ...words]).toString())
    .results;
}

/** The total that the command rolls for one name of an exported list. */
export function totalInList(exported, name) {
  const path = test.info().outputPath("rolls.txt");
  writeFileSync(path, exported);
  return command(1, "--file", path, name)[0].total;
}

export const diceOf = (results) =>
  results.flatMap(({ terms }) => terms.flatMap(({ dice }) => dice));

export const file = (path) => readFileSync(new URL(path, import.meta.url));

export const attributes = (locator, name) =>
  locator.evaluateAll((nodes, name) => nodes.map((node) => node.getAttribute(name)), name);

export async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}
