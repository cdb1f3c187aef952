import { attributes, expect, open, test } from "./support";

test("history is newest first, and shows each die with its shape and marks", async ({ page }) => {
  const roller = await open(page);
  await roller.roll("3d6r!k2[fire] # Burn", 42);
  await roller.roll("3d20>=8f2; d7");
  await expect(roller.entries).toHaveCount(2);
  expect(await attributes(roller.entries, "aria-current")).toEqual(["true", "false"]);

  const [newest, older] = await roller.entries.all();
  await expect(newest.locator("strong")).toHaveText(["Total 1", "Total 7"]);
  expect(await attributes(newest.locator(".flat-die"), "data-kind")).toEqual([
    "d20",
    "d20",
    "d20",
    "token",
  ]);
  expect(await attributes(newest.locator("[data-mark]"), "data-mark")).toEqual([
    "close",
    "success",
    "success",
  ]);

  await expect(older.locator("bdi")).toHaveText(["Burn", "fire"]);
  expect(await attributes(older.getByRole("img"), "aria-label")).toEqual([
    "d6: 17, rerolled from 1, exploded as 6 then 6 then 5, highest face",
    "d6: 3, dropped",
    "d6: 5",
  ]);
  expect(await attributes(older.locator("[data-mark]"), "data-mark")).toEqual([
    "reroll",
    "explode",
  ]);
  await expect(older.locator(".dimmed")).toHaveText("3");
});

test("a click recalls a roll without rolling it again", async ({ page }) => {
  const roller = await open(page);
  const bonus = roller.field("@bonus");
  await roller.notation.fill("9d1000+@bonus");
  await bonus.fill("5");
  await bonus.press("Enter");
  const total = await roller.totals.textContent();
  await bonus.fill("6");
  await roller.roll("d1");
  await roller.entries.last().click();
  await expect(roller.totals).toHaveText(total);
  await expect(roller.notation).toHaveValue("9d1000+@bonus");
  await expect(bonus).toHaveValue("5");
  await expect(roller.entries).toHaveCount(2);
});

test("a large pool unfolds on request", async ({ page }) => {
  const roller = await open(page);
  await roller.roll("100d20");
  await roller.button("69 more dice").click();
  await expect(roller.entries.getByRole("img")).toHaveCount(100);
});

test("a very large roll is replayed on request, not on every visit", async ({ page }) => {
  const roller = await open(page);
  await roller.roll("2001d1");
  await expect(roller.entries).toContainText("Total 2001");
  await page.reload();
  await expect(roller.entries).toHaveText("2001d1 Show this large roll");
  await roller.entries.click();
  await expect(roller.entries).toContainText("Total 2001");
});

test("the button and the word clear the history, and it can be undone", async ({ page }) => {
  const roller = await open(page);
  await roller.roll("d6");
  await roller.roll("d8");
  await roller.button("Clear").click();
  await expect(roller.entries).toHaveCount(0);
  await roller.roll("clear");
  await roller.button("Undo").click();
  await expect(roller.entries).toContainText(["d8", "d6"]);

  await roller.notation.fill(" Clear");
  await expect(roller.notation).toHaveAttribute("aria-invalid", "false");
  await roller.notation.press("Enter");
  await expect(roller.entries).toHaveCount(0);
  await expect(roller.notation).toHaveValue("");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("the entry that is marked is the one on the table, even among equals", async ({ page }) => {
  const roller = await open(page);
  for (const notation of ["d6", "d6", "d8"]) await roller.roll(notation, 1);
  await roller.entries.nth(1).click();
  expect(await attributes(roller.entries, "aria-current")).toEqual(["false", "true", "false"]);
});
