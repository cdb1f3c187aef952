// Nothing that is being written is lost to a click or a reload.

import { expect, open, test } from "./support";

const HALF = "let @n = d20 in\nif @n == 20 then";

test("text that a click replaces can be brought back", async ({ page }) => {
  const roller = await open(page);
  await roller.add("Axe", "d12");
  await roller.roll("d4");
  const offers = page.getByRole("button", { name: "Bring back" });
  for (const replace of [
    () => page.getByRole("button", { name: "4dF Fate dice" }).click(),
    () => roller.saved.click(),
    () => roller.entries.last().click(),
    () => page.goto("./#roll=d8&seed=1&v=1"),
  ]) {
    await roller.notation.fill(HALF);
    await replace();
    await expect(roller.notation).not.toHaveValue(HALF);
    await offers.click();
    await expect(roller.notation).toHaveValue(HALF);
    await expect(offers).toHaveCount(0);
  }

  // Later clicks, more text and a reload leave the offer standing.
  await roller.saved.click();
  await roller.entries.last().click();
  await roller.notation.fill("2d6+");
  await roller.saved.click();
  await page.reload();
  await expect(offers).toContainText(["2d6+", "let @n = d20 in"]);
  await offers.last().click();
  await expect(roller.notation).toHaveValue(HALF);
  await roller.button("Forget the replaced text").click();
  await expect(offers).toHaveCount(0);
});

test("a comparison that a link replaces can be brought back", async ({ page }) => {
  const roller = await open(page);
  await roller.roll("d6");
  await roller.button("Compare").click();
  await page.keyboard.type("2d4");
  await page.goto("./#roll=d8&seed=1&v=1");
  await roller.button("Bring back d6 vs 2d4").click();
  await expect(roller.field("Roll B")).toHaveValue("2d4");
});

test("a reload keeps the box, the seed and an open editor, each in its own tab", async ({
  page,
  context,
}) => {
  const roller = await open(page);
  await roller.roll("d6", 7);
  await roller.button("Add").click();
  await roller.field("Dice").fill("table(d6,");
  await roller.notation.fill(HALF);
  const other = await open(await context.newPage());
  await other.notation.fill("d12+");
  await page.reload();
  await expect(roller.notation).toHaveValue(HALF);
  await expect(roller.seed).toHaveValue("7");
  await expect(roller.field("Dice")).toHaveValue("table(d6,");
});

test("a reload keeps the chart and the roll that a link brought", async ({ page }) => {
  const chart = "#roll=d6%2B%40b&var.b=2&vs1=d8&name1=Axe&target=5&sweep=b&from=1&to=3";
  const roller = await open(page, `${chart}&v=2`);
  await page.reload();
  await expect(roller.legend).toHaveText(["A 50%", "B 50%"]);
  await expect(roller.odds).toContainText("Axe");
  await expect(roller.field("@b")).toHaveValue("2");

  await page.goto("./#roll=2d6%2B5&seed=42&v=1");
  await roller.roll("d1");
  await page.goto("./#roll=2d6%2B5&seed=42&v=1");
  await expect(roller.totals).toHaveText("9");
  await page.reload();
  await expect(roller.totals).toHaveText("9");
});

test("an editor with changes stays open when another is opened", async ({ page }) => {
  const roller = await open(page);
  await roller.load("Axe = d12\nBow = d8\nClub = d4\n");
  const dice = roller.field("Dice");
  const texts = () => dice.evaluateAll((fields) => fields.map(({ value }) => value));
  await roller.button("Edit Axe").click();
  await dice.fill("d12+");
  await roller.button("Edit Bow").click();
  await expect.poll(texts).toEqual(["d8", "d12+"]);
  await roller.button("Edit Club").click();
  await expect.poll(texts).toEqual(["d4", "d12+"]);
  await roller.button("Add").click();
  await expect.poll(texts).toEqual(["", "d12+"]);
  await roller.button("Edit Axe").click();
  await expect(roller.field("Name")).toBeFocused();
  await dice.press("End");
  await page.keyboard.type("3\n");
  await expect(roller.saved).toHaveText(["Axe d12+3", "Bow d8", "Club d4"]);
});

test("at a desk, the box says how to start a line", async ({ page }) => {
  const roller = await open(page);
  const word = page.getByText("Shift+Enter starts a new line");
  await expect(word).toBeHidden();
  await roller.notation.pressSequentially("let");
  await expect(word).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a button starts a line at the cursor, in every field for notation", async ({ page }) => {
    const roller = await open(page);
    await roller.button("Add").tap();
    await roller.button("Compare").tap();
    for (const field of [roller.notation, roller.field("Roll B"), roller.field("Dice")]) {
      await field.tap();
      await page.keyboard.type("let @n = d6@n");
      for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
      await field.locator("..").getByRole("button", { name: "New line" }).tap();
      await page.keyboard.type("in ");
      await expect(field).toHaveValue("let @n = d6\nin @n");
      await expect(field.locator("..").getByText("Shift+Enter")).toBeHidden();
    }
    await expect(roller.entries).toHaveCount(0);
    await expect(roller.legend).toHaveText([/mean 3.5/, /mean 3.5/]);
  });
});
