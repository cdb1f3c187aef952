import { expect, file, open, openWith, test } from "./support";

async function withStrength(page, value) {
  const roller = await open(page);
  await roller.add("Lift", "d1+@str");
  await roller.saved.click();
  await roller.field("@str").fill(value);
  return roller;
}

test("a value is stored by itself, outlasts the history and is shared between tabs", async ({
  page,
  context,
}) => {
  const roller = await withStrength(page, "3");
  expect(await page.evaluate(() => localStorage["dicecore.value.str"])).toBe('{"v":1,"value":"3"}');
  await roller.saved.click();
  await roller.button("Clear").click();
  await page.reload();
  await roller.saved.click();
  await expect(roller.totals).toHaveText("4");

  const other = await open(await context.newPage());
  await other.field("@str").fill("7");
  await expect(roller.field("@str")).toHaveValue("7");
});

test("values are taken over from a history of version 1, and the latest counts", async ({
  page,
}) => {
  const older = {
    v: 1,
    name: null,
    notation: "@str+@dex",
    variables: { str: "9", dex: "2" },
    seed: "1",
  };
  const roller = await openWith(page, {
    ...JSON.parse(file("fixtures/storage-v1.json").toString()),
    "dicecore.history.0000000000000001-a": JSON.stringify(older),
  });
  await roller.button("Clear").click();
  await page.reload();
  await roller.roll("10*@str+@dex");
  await expect(roller.totals).toHaveText("32");
});

test("an old roll brings its own values, and leaves the user's alone", async ({ page }) => {
  const roller = await withStrength(page, "3");
  await roller.saved.click();
  await roller.field("@str").fill("5");
  await roller.entries.click();
  await expect(roller.field("@str")).toHaveValue("3");
  await roller.button("Roll").click();
  await expect(roller.tray.locator(".value")).toHaveText("@str = 3");
  await roller.saved.click();
  await expect(roller.totals).toHaveText("6");
  await expect(roller.entries.locator(".value")).toHaveText(["@str = 5", "@str = 3", "@str = 3"]);
});

test("a friend's values never become the user's, even after a reload", async ({ page }) => {
  const roller = await withStrength(page, "5");
  await open(page, "#roll=%40str%2B%40dex&var.str=100&var.dex=20&seed=1&v=1");
  await expect(roller.totals).toHaveText("120");
  await roller.button("Use mine: @str = 5").click();
  await roller.button("Roll").click();
  await expect(roller.totals).toHaveText("25");

  await page.reload();
  await roller.saved.click();
  await expect(roller.totals).toHaveText("6");
  await roller.roll("@dex");
  await expect(roller.note).toContainText("@dex has no value");
});
