import { command, expect, file, open, openWith, test, totalInList } from "./support";

test("a picked list loads its good lines and lists its bad ones; choosing a roll rolls it", async ({
  page,
}) => {
  const roller = await open(page);
  await roller.load(file("../../testdata/lists/bad-lines.txt"));
  await expect(roller.saved).toHaveCount(12);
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
  await expect(roller.saved).toHaveCount(12);
});

test("a refused roll of a list is kept as written, shows its hint and is exported", async ({
  page,
}) => {
  const roller = await open(page);
  const rolls = [
    "Hit = 2d6>=4",
    "= + d4",
    "1-3",
    "Loot =\n  let @n = d6 # kind\n  in if @n > 3 then 10-20 else 0",
    "Damage =\n  2d6\n  + d4",
  ].join("\n");
  await roller.load(`My wizard\n${rolls}\n`);
  await expect(roller.report).toContainText(
    "Loaded 5 rolls. 5 lines could not be read. 4 are kept as written",
  );
  await page.reload();
  await roller.saved.first().click();
  await expect(roller.notation).toHaveValue("2d6>=4");
  await expect(page.getByText("(2d6)>=4").first()).toBeVisible();
  await expect(roller.entries).toHaveCount(0);

  const exported = await roller.download("Export");
  expect(exported).toBe(`${rolls}\n`);
  await roller.load(exported, "again.txt");
  await expect(roller.report).toContainText("Loaded 0 rolls. 5 were saved already.");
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
  const dataTransfer = await roller.dragged(
    "spells.txt",
    file("../../testdata/lists/windows-1252.txt"),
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
  await expect(roller.tray.locator("bdi")).toHaveText([markup, markup]);
  await expect(roller.report.getByRole("listitem")).toContainText(markup);
  await expect(page.locator("u")).toHaveCount(0);
});

test("a double click on Delete deletes once, and its Undo outlasts rolls and news", async ({
  page,
}) => {
  const roller = await open(page);
  await roller.load(
    Array.from({ length: 12 }, (_, index) => `Roll ${index} = d${index + 2}\n`).join(""),
  );
  await roller.button("Dismiss the report").click();
  await roller.button("Edit Roll 0").click();
  await roller.button("Delete").dblclick({ position: { x: 4, y: 10 } });
  await expect(roller.saved).toHaveCount(11);
  await expect(roller.entries).toHaveCount(0);
  await expect(page.getByRole("form")).toHaveCount(0);

  await roller.button("Roll d6").dblclick();
  await expect(roller.entries).toHaveCount(2);
  await roller.link.click();
  await roller.button("Undo").click();
  await expect(roller.saved.first()).toHaveText("Roll 0 d2");
});

test("an Undo never overwrites a later edit", async ({ page, context }) => {
  const [first, second] = [await open(page), await open(await context.newPage())];
  await first.add("Fireball", "8d6");
  for (const tab of [first, second]) await tab.button("Edit Fireball").click();
  for (const tab of [first, second]) await tab.button("Delete").click();
  await first.button("Undo").click();
  await first.button("Edit Fireball").click();
  await first.save("Fireball", "9d6");
  await second.button("Undo").click();
  await expect(second.notice).toContainText("brought that roll back already");
  await expect(first.saved).toHaveText(["Fireball 9d6"]);

  await first.button("Edit Fireball").click();
  await first.button("Delete").click();
  await first.add("Fireball", "10d6");
  await first.button("Undo").click();
  await expect(first.saved).toHaveText(["Fireball (2) 9d6", "Fireball 10d6"]);
});

test("a chosen roll that is edited rolls its new dice, and its old ones lose its name", async ({
  page,
}) => {
  const roller = await open(page);
  await roller.add("Zap", "2d1");
  await roller.saved.click();
  await roller.button("Edit Zap").click();
  await roller.save("Zap", "5d1");
  await roller.button("Roll").click();
  await expect(roller.tray.locator(".result")).toHaveText("5Zap5d1");
  await roller.entries.last().click();
  await roller.button("Roll").click();
  await expect(roller.tray.locator(".result")).toHaveText("22d1");
});

test("saving a name twice offers to replace it or keep both", async ({ page }) => {
  const roller = await open(page);
  await roller.add("Zap", "d4");
  await roller.add("zap", "d6");
  await expect(page.getByRole("alert")).toContainText("Zap is saved already, as d4");
  await roller.button("Keep both").click();
  await roller.add("Zap", "d8");
  await roller.button("Replace").click();
  await expect(roller.saved).toHaveText(["Zap d8", "zap (2) d6"]);
  await roller.button("Undo").click();

  await roller.button("Edit zap (2)").click();
  await roller.save("Zap", "d6");
  await roller.button("Replace").click();
  await expect(roller.saved).toHaveText(["Zap d6"]);
  await roller.button("Undo").click();
  await expect(roller.saved).toHaveText(["Zap d4", "zap (2) d6"]);
});

test("loading a name twice offers the same, and can be undone", async ({ page }) => {
  const roller = await open(page);
  await roller.add("Zap", "d4");
  await roller.load("Zap = d6\nBite = d8\nBite = d10\n");
  await expect(roller.report).toContainText("2 rolls have names that are taken: Zap, Bite.");
  await expect(roller.saved).toHaveText(["Zap d4", "Bite d8"]);
  await roller.button("Replace").click();
  await expect(roller.saved).toHaveText(["Zap d6", "Bite d10"]);
  await expect(roller.report).toContainText("Loaded 2 rolls.");
  await roller.button("Undo loading").click();
  await expect(roller.saved).toHaveText(["Zap d4"]);

  await roller.load("Zap = d6\nZap = d8\n", "again.txt");
  await roller.button("Keep both").click();
  await expect(roller.saved).toHaveText(["Zap d4", "Zap (2) d6", "Zap (3) d8"]);
  await roller.load("Zap = d6\n", "third.txt");
  await expect(roller.report).toContainText("1 was saved already");
});

test("a roll that two lists replaced in turn comes back, even after a file is refused", async ({
  page,
}) => {
  const roller = await open(page);
  await roller.add("Zap", "d4");
  for (const notation of ["d6", "d8"]) {
    await roller.load(`Zap = ${notation}\n`, `${notation}.txt`);
    await roller.button("Replace").click();
  }
  await roller.load(Buffer.from([0, 1, 2]), "data.bin");
  await roller.button("Undo loading").click();
  await expect(roller.saved).toHaveText(["Zap d6"]);
  await roller.button("Undo loading").click();
  await expect(roller.saved).toHaveText(["Zap d4"]);
});

test("names that the first release saved twice are exported apart", async ({ page }) => {
  const record = (notation) => JSON.stringify({ v: 1, name: "Zap", notation });
  const roller = await openWith(page, {
    "dicecore.saved.0000000000000001-a": record("4d1"),
    "dicecore.saved.0000000000000002-a": record("6d1"),
  });
  const exported = await roller.download("Export");
  expect(["Zap", "Zap (2)"].map((name) => totalInList(exported, name))).toEqual([4, 6]);
});

test("a picture is refused, whatever it is called", async ({ page }) => {
  const roller = await open(page);
  await roller.load(file("../../docs/images/web-roller.png"));
  await expect(roller.report).toContainText("not a roll list");
  await expect(roller.saved).toHaveCount(0);
});

test("the 101st saved roll is shown when it is added", async ({ page }) => {
  const roller = await open(page);
  await roller.load(Array.from({ length: 100 }, (_, index) => `${index}\n`).join(""));
  await roller.add("Newest", "d6");
  await expect(roller.saved.filter({ hasText: "Newest" })).toBeInViewport();
});

test("a chosen roll follows its name to a roll that takes it over", async ({ page }) => {
  const roller = await open(page);
  const rolls = async (result) => {
    await roller.button("Roll").click();
    await expect(roller.tray.locator(".result")).toHaveText(result);
  };
  await roller.load("Zap = 2d1\nBite = 7d1\nClaw = 8d1\n");
  await roller.saved.first().click();
  await roller.button("Compare").click();
  await roller.odds.getByRole("combobox").selectOption("Zap");
  await roller.button("Edit Zap").click();
  await roller.button("Delete").click();
  await page.reload();
  await roller.add("Zap", "3d1");
  await rolls("3Zap3d1");
  await expect(roller.field("Roll B")).toHaveValue("3d1");

  // Another roll is renamed over the chosen one, and then the chosen one over another.
  await roller.button("Edit Bite").click();
  await roller.save("Zap", "4d1");
  await roller.button("Replace").click();
  await rolls("4Zap4d1");
  await roller.button("Edit Zap").click();
  await roller.save("Claw", "5d1");
  await roller.button("Replace").click();
  await rolls("5Claw5d1");
  await expect(roller.saved).toHaveText(["Claw 5d1"]);
});

test("a deleted roll comes back from an export, though a numbered one equals it", async ({
  page,
}) => {
  const roller = await open(page);
  await roller.load("Attack = d8\nAttack (2) = d8\n");
  const exported = await roller.download("Export");
  await roller.button("Edit Attack").click();
  await roller.button("Delete").click();
  await roller.load(exported, "rolls.txt");
  await expect(roller.report).toContainText("Loaded 1 roll. 1 was saved already.");
  await expect(roller.saved).toHaveText(["Attack (2) d8", "Attack d8"]);

  await roller.button("Edit Attack").click();
  await roller.save("Attack", "d4");
  await roller.load(exported, "again.txt");
  await expect(roller.report).toContainText("1 roll has a name that is taken: Attack.");
});

test("an Undo takes back only the last loading", async ({ page }) => {
  const roller = await open(page);
  await roller.add("Zap", "d4");
  await roller.load("Zap = d6\nBite = d8\n", "first.txt");
  await roller.load("Claw = d10\n", "second.txt");
  await roller.button("Undo loading").click();
  await expect(roller.saved).toHaveText(["Zap d4", "Bite d8"]);
  await expect(roller.report).toContainText("1 roll has a name that is taken");
});

test("the count is true when a file has one name three times", async ({ page }) => {
  const roller = await open(page);
  await roller.load("Zap = d4\nZap = d6\nZap = d8\n");
  await expect(roller.report).toContainText("2 rolls have names that are taken: Zap.");
  await roller.button("Replace").click();
  await expect(roller.saved).toHaveText(["Zap d6", "Zap (2) d8"]);
  await expect(roller.report).toContainText(
    "Loaded 2 rolls. 1 other was replaced by a later line.",
  );
  await roller.button("Undo loading").click();
  await expect(roller.saved).toHaveCount(0);
});
