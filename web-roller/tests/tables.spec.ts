import { expect, file, fillStorage, open, openWith, test, violations } from "./support";

// Released storage. Never change this fixture: a new version of the format gets one of its own.
const STORED = JSON.parse(file("fixtures/storage-v1-tables.json").toString());

const sample = (name) => file(`../../testdata/tables/${name}`);
const CASES = sample("expected.jsonl")
  .toString()
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => JSON.parse(line));
const SLIPS = "Table,Item,Weight,Amount\nChest,rope,1,\nGear,axe,lots,\nGear,bow,1,3-Jan\n";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function openTables(page, records = {}) {
  const roller = await openWith(page, records);
  const { region } = roller;
  return {
    ...roller,
    files: region("Loot tables").getByRole("listitem"),
    drops: region("Drops").getByRole("listitem"),
    haul: region("Drops"),
    rates: region("Drop rates"),
    rows: region("Drop rates").locator("tbody tr"),
    problems: region("Problems").getByRole("listitem"),
    chooser: page.getByRole("combobox", { name: "Table" }),

    async drop(name, contents) {
      const dataTransfer = await roller.dragged(name, contents);
      await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
    },

    async paste(text) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.keyboard.press("ControlOrMeta+V");
    },
  };
}

test("a dropped file gives the model's drops from a seed, in each of its tables", async ({
  page,
}) => {
  const roller = await openTables(page);
  const cases = CASES.filter(({ file }) => file === "crypt.csv" || file === "tavern.md");
  expect(cases).toHaveLength(7);
  for (const { file, table, variables, seed, rolls } of cases) {
    await roller.drop(file, sample(file));
    await roller.chooser.selectOption(table);
    await roller.seed.fill(String(seed));
    for (const [name, value] of Object.entries(variables))
      await roller.field(`@${name}`).fill(value);
    await roller.button("Roll").click();
    await expect(roller.drops).toHaveText(
      rolls[0].map(([item, amount]) => (amount === 1 ? item : `${amount} ${item}`)),
    );
  }
  await expect(roller.files).toHaveText(["crypt.csv", "tavern.md"]);
  await expect(roller.notice).toBeEmpty();
});

test("rates are sorted, follow a variable, and outlast a reload", async ({ page }) => {
  const roller = await openTables(page);
  await roller.drop("gems.csv", "Item,Weight,Amount\nruby,@luck,\nquartz,6,2\n-,1,\n");
  await expect(roller.rates).toContainText("Give @luck a value");
  await roller.button("Roll").click();
  await expect(roller.field("@luck")).toBeFocused();
  await page.keyboard.type("1");
  const cells = roller.rows.locator("th, td");
  await expect(cells).toHaveText([
    ...["quartz", "75%", "1.5", "1"],
    ...["ruby", "12.5%", "0.125", "6"],
    ...["Nothing", "12.5%", ""],
  ]);
  await roller.field("@luck").fill("13");
  await page.reload();
  await expect(roller.rows.first()).toContainText("ruby65%");
  await roller.field("@luck").fill("-1");
  await expect(roller.rates).toContainText("Row 2, column 2");
});

test("cells that are pasted on the page or in the notation box become tables", async ({ page }) => {
  const roller = await openTables(page);
  await roller.paste("Item\tWeight\r\nrope, 50 ft\t3\r\ntorch\t1\r\n");
  await expect(roller.rows).toContainText(["rope, 50 ft75%", "torch25%"]);
  await expect(roller.button("Roll")).toBeFocused();

  await roller.button("Back to dice").click();
  await roller.notation.click();
  await roller.paste("d6\n+ 2\n+ 3");
  await expect(roller.notation).toHaveValue("d6\n+ 2\n+ 3");
  await roller.paste("## Sky\n\n| d4 | Weather |\n|---|---|\n| 1-3 | sun |\n| 4 | hail |\n");
  await expect(roller.haul).toContainText("Sky");
  await expect(roller.files).toHaveText(["Pasted table", "Pasted table (2)"]);
  await roller.button("Back to dice").click();
  await expect(roller.notation).toHaveValue("d6\n+ 2\n+ 3");
});

test("the form takes text or a file, and says why it refuses one", async ({ page }) => {
  const roller = await openTables(page);
  await roller.button("Add a table").click();
  await roller.paste("gold,3\nruby,1");
  await roller.button("Keep").click();
  await expect(page.getByRole("alert")).toContainText("no row has the heading Item");
  await page.getByRole("textbox", { name: "paste cells" }).fill("Item,Weight\ngold,3\nruby,1");
  await roller.field("Name").fill("St. Ives");
  await page.keyboard.press("Enter");
  await expect(roller.haul).toContainText("St. Ives");

  await roller.button("Add a table").click();
  await roller.pick("Open a file", "coins.csv", "Item,Amount\ngold,3d6\nsilver,d4\n", "text/csv");
  await expect(roller.rows).toContainText(["gold50%5.25", "silver50%1.25"]);

  await roller.drop("loot.xlsx", "PK\x03\x04");
  await expect(roller.notice).toContainText("This is a workbook");
  await expect(roller.files).toHaveText(["St. Ives", "coins.csv"]);
});

test("a roll list that could be read as a table is still a list", async ({ page }) => {
  const roller = await openTables(page);
  await roller.drop("a.csv", "Name,Roll\nBite,2d6\nClaw,2d\n");
  await expect(roller.saved.first()).toHaveText("Bite 2d6");
  await roller.drop("b.txt", "d20\n2d6 x 5\n8d6 fire\n");
  await expect(roller.report).toContainText("b.txt");
  await roller.drop("split.txt", "d6\n+ 2\n+ 3\n");
  await expect(roller.report).toContainText("split.txt");
  await roller.drop("c.txt", file("../../testdata/lists/clean.txt"));
  await expect(roller.report).toContainText("c.txt Loaded 10 rolls");
  await expect(roller.files).toHaveCount(0);
});

test("problems have their row and column, and a mended file replaces the old", async ({ page }) => {
  const roller = await openTables(page);
  await roller.drop("loot.csv", SLIPS);
  await expect(roller.problems).toContainText(["Row 3, column 3", "Row 4, column 4"]);
  await roller.button("Roll").click();
  await expect(roller.drops).toHaveText(["rope"]);
  await roller.chooser.selectOption("Gear");
  await expect(roller.button("Roll")).toBeDisabled();

  await roller.drop("loot.csv", SLIPS.replace("lots", "3").replace("3-Jan", "1-3"));
  await expect(roller.rows).toContainText(["axe75%", "bow25%"]);
  await expect(roller.problems).toHaveCount(0);
  await roller.button("Undo").click();
  await expect(roller.problems).toHaveCount(2);
});

test("stored tables open, are written as they were, and can be removed", async ({ page }) => {
  const roller = await openTables(page, STORED);
  await roller.button("armes.csv").click();
  await expect(roller.rows).toContainText(["épée75%", "hache25%"]);
  await roller.button("chest.v2.csv").click();
  await expect(roller.rows).toContainText(["gold75%7.5", "ruby25%"]);
  const [chest, armes] = Object.values(STORED).map((text) => JSON.parse(text));
  expect(await roller.download("Download the file")).toBe(chest.text);

  await roller.button("Remove chest.v2.csv").click();
  await expect(roller.notation).toBeVisible();
  await roller.button("Undo").click();
  await expect(roller.files).toHaveText(["chest.v2.csv", "armes.csv"]);
  for (const { file } of [chest, armes]) await roller.button(`Remove ${file}`).click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await roller.drop(chest.file, chest.text);
  await roller.drop(armes.file, Buffer.from(armes.base64, "base64"));
  await expect(roller.files).toHaveCount(2);
  const written = await page.evaluate(() => Object.values(localStorage));
  expect(written.sort()).toEqual(Object.values(STORED).sort());
});

test("a damaged record is left alone, and a table that finds no room still rolls", async ({
  page,
}) => {
  const damaged = JSON.stringify({ v: 1, file: "a", name: "a", base64: "?" });
  const roller = await openTables(page, { "dicecore.table.1-a": damaged });
  await expect(page.getByRole("alert")).toContainText("1 stored record could not be read");
  await fillStorage(page);
  await roller.drop("chest.csv", "Item\nrope\n");
  await expect(page.getByRole("alert").first()).toContainText("1 file of tables will be lost");
  await roller.button("Roll").click();
  await expect(roller.drops).toHaveText(["rope"]);
});

test("any roll of dice brings the tray back", async ({ page }) => {
  const roller = await openTables(page, STORED);
  await roller.seed.fill("42");
  await roller.button("armes.csv").click();
  await page.getByRole("button", { name: "2d6+5 Dice and a bonus" }).click();
  await expect(roller.totals).toHaveText("9");
  await roller.button("armes.csv").click();
  await open(page, "#roll=d20&seed=42&v=1");
  await expect(roller.totals).toHaveText("2");
});

test("items and names stay text", async ({ page }) => {
  const [roller, markup] = [await openTables(page), "<img src=x onerror=alert(1)>"];
  await roller.drop("loot.csv", `Table,Item,Weight\n${markup},${markup},1\nOther,rope,${markup}\n`);
  await roller.button("Roll").click();
  await expect(roller.drops).toHaveText([markup]);
  await expect(roller.rows).toContainText([markup]);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("rates that are too complex are estimated", async ({ page }) => {
  const roller = await openTables(page);
  await roller.drop("circle.csv", "Item,Weight,Amount\ngold,1,\n[[circle]],1,2\n");
  await expect(roller.rates).toContainText(/Estimated from .* passed a limit, .* are left out/);
  await expect(roller.rows).toContainText(["goldover 99.9%"]);
});

test("a large table is shown a page at a time, and an item can be found in it", async ({
  page,
}) => {
  const roller = await openTables(page);
  const rows = Array.from({ length: 20_000 }, (_, index) => `Hoard,gem ${index},${index + 1},`);
  await roller.drop(
    "big.csv",
    `Table,Item,Weight,Amount\nAll,[[Hoard]],1,5000\n${rows.join("\n")}`,
  );
  await expect(roller.rows).toHaveCount(50);
  await expect(roller.rows.first()).toContainText("gem 19999");
  const place = await roller.button("Roll").boundingBox();
  await roller.button("Roll").click();
  await expect(roller.drops).toHaveCount(30);
  expect(await roller.button("Roll").boundingBox()).toEqual(place);
  await roller.button("Show more of 5,000").click();
  await expect(roller.drops).toHaveCount(60);
  await page.getByRole("searchbox", { name: "Find an item" }).fill("GEM 12345");
  await expect(roller.rows).toContainText(["gem 12345"]);
  await expect(roller.rows).toHaveCount(1);
});

async function busyTables(page) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const roller = await openTables(page);
  const more = `Lich,${"Long".repeat(30)},,1/9000000,,,\nBad,axe,lots,,,,\n`;
  await roller.drop(`${"crypt".repeat(12)}.csv`, sample("crypt.csv") + more);
  await roller.field("@luck").fill("2");
  await roller.button("Roll").click();
  await roller.button("Add a table").click();
  await expect(roller.rows).toHaveCount(10);
  return roller;
}

test("light and dark pass axe's checks", async ({ page }) => {
  await busyTables(page);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("nothing overflows, and a tap on a file shows it", async ({ page }) => {
    const roller = await busyTables(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await violations(page)).toEqual([]);
    await roller.files.getByRole("button").first().tap();
    await expect(roller.haul).toBeInViewport();
    await roller.button("Roll").tap();
    await expect(roller.drops.first()).toBeInViewport();
  });
});
