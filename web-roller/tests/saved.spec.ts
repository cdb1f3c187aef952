import { command, expect, file, open, test } from "./support";

test("a picked list loads its good lines and lists its bad ones; choosing a roll rolls it", async ({
  page,
}) => {
  const roller = await open(page);
  await roller.load(file("../../testdata/lists/bad-lines.txt"));
  await expect(roller.saved).toHaveCount(10);
  await expect(roller.report.getByRole("listitem")).toContainText([
    "Line 1, column 1 My wizard",
    /^Line 12, .* Craps = 2d6=7/,
    "Line 13, column 13 Flame = 8d6 fire",
  ]);

  await roller.seed.fill("42");
  await roller.saved.filter({ hasText: "Searing Bolts" }).click();
  await expect(roller.totals).toHaveText(command(42, "3 x 4d6").map((result) => result.exact));
  await expect(roller.entries).toContainText(["Searing Bolts"]);

  await roller.load(file("../../testdata/lists/utf16.txt"), "again.txt");
  await expect(roller.report).toContainText("Loaded 0 rolls. 10 were saved already.");
  await roller.load(Buffer.alloc(17 << 20, "d6\n"), "huge.txt");
  await expect(roller.report).toContainText("16 MiB");
  await expect(roller.saved).toHaveCount(10);
});

test("loading can be undone, which spares what was there and what was edited", async ({ page }) => {
  const roller = await open(page);
  await roller.add("Fireball", "8d6");
  await roller.load("Fireball = 8d6\nShout = 5d6\n1999\n2000\n");
  await roller.button("Edit Shout").click();
  await roller.save("Shout", "6d6");
  await roller.button("Undo loading").click();
  await page.reload();
  await expect(roller.saved).toHaveText(["Fireball 8d6", "Shout 6d6"]);
});

test("a list can be dropped on the page", async ({ page }) => {
  const roller = await open(page);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], "spells.txt"));
      return transfer;
    },
    [...file("../../testdata/lists/windows-1252.txt")],
  );
  await roller.tray.dispatchEvent("dragover", { dataTransfer });
  await expect(page.getByText("Drop a roll list")).toBeVisible();
  await roller.tray.dispatchEvent("drop", { dataTransfer });
  await expect(roller.saved.nth(1)).toHaveText("Boule de feu élevée 10d6");
  await expect(page.getByText("Drop a roll list")).toBeHidden();
});

test("rolls are added, renamed, edited, deleted and exported", async ({ page }) => {
  const roller = await open(page);
  await roller.add("Fireball", "8d6");
  await roller.add("", "(2d6) = 7");
  await roller.add("Shout", "5d");
  await expect(page.getByRole("alert")).toContainText("sides");
  await roller.save("DC = 15", "5d6");
  await expect(page.getByRole("alert")).toContainText("could not hold this name");
  await roller.save("Shout", "5d6");

  await roller.button("Edit Fireball").click();
  await roller.save("Big fireball", "10d6");
  await roller.button("Edit Shout").click();
  await roller.button("Delete").click();
  await expect(roller.saved).toHaveText(["Big fireball 10d6", "(2d6) = 7"]);
  await roller.button("Undo").click();

  const exported = await roller.download("Export");
  expect(exported).toBe("Big fireball = 10d6\n= (2d6) = 7\nShout = 5d6\n");
  await roller.load(exported);
  await expect(roller.report).toContainText("3 were saved already");
});

test("names, labels, comments and bad lines stay text", async ({ page }) => {
  const roller = await open(page);
  const markup = "<u>under</u>&amp;";
  await roller.load(`${markup} = d6[${markup}] # ${markup}\n${markup}`, "<u>.txt");
  await roller.saved.click();
  await expect(roller.entries.locator("bdi")).toHaveText([markup, markup]);
  await expect(roller.tray.locator("bdi")).toHaveText(markup);
  await expect(roller.report.getByRole("listitem")).toContainText(markup);
  await expect(page.locator("u")).toHaveCount(0);
});
