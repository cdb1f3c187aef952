import { expect, file, fillStorage, open, openWith, test } from "./support";

// Released storage. Never change this fixture: a new version of the format gets one of its own.
const VERSION_1 = JSON.parse(file("fixtures/storage-v1.json").toString());

const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));

test("storage of version 1 opens", async ({ page }) => {
  const roller = await openWith(page, VERSION_1);
  await expect(roller.saved).toHaveText(["Boule de feu élevée 10d6", "2d6 & d10"]);
  await expect(roller.entries).toContainText([
    /Attack d20\+@strTotal 5.*@str = 3/,
    "2d6+5Total 13",
  ]);
  await expect(page.getByRole("alert")).toHaveCount(0);

  // A variable keeps its value even when the last roll did not use it.
  await roller.roll("d6");
  await page.reload();
  await roller.roll("d20+@str", 42);
  await expect(roller.totals).toHaveText("5");
});

test("saved rolls and history are written as version 1, and survive a reload", async ({ page }) => {
  const roller = await open(page);
  await roller.add("Boule de feu élevée", "10d6");
  await roller.roll("2d6+5", "9223372036854775809");
  const written = await storageOf(page);
  expect(Object.keys(written)).toHaveLength(2);
  for (const [key, text] of Object.entries(written)) {
    expect(key).toMatch(/^dicecore\.(saved|history)\.\d{16}-\w+$/);
    expect(Object.values(VERSION_1)).toContain(text);
  }
  await page.reload();
  await expect(roller.saved).toHaveCount(1);
  await expect(roller.entries).toHaveCount(1);
  await expect(roller.totals).toHaveText("13");
});

test("history keeps the last 200 rolls, and says so", async ({ page }) => {
  const record = (index) => [
    `dicecore.history.${String(index).padStart(16, "0")}-a`,
    JSON.stringify({ v: 1, name: null, notation: `${index}`, variables: {}, seed: "1" }),
  ];
  const roller = await openWith(
    page,
    Object.fromEntries(Array.from({ length: 200 }, (_, index) => record(index))),
  );
  await roller.roll("d6");
  for (let shown = 20; shown < 200; shown += 20)
    await roller.button("Show older rolls").press("Enter");
  await expect(roller.entries.last()).toContainText("Total 1");
  await expect(page.getByText("The last 200 rolls are kept")).toBeVisible();
});

test("unreadable records are reported, kept and offered for download", async ({ page }) => {
  const unreadable = {
    "dicecore.saved.0000000000000001-a": '{"v":1,"name":"Cut sh',
    "dicecore.history.0000000000000002-b": '{"v":2,"name":null,"notation":"d6"}',
  };
  const roller = await openWith(page, { ...VERSION_1, ...unreadable });
  await expect(page.getByRole("alert")).toContainText("2 stored records could not be read");
  await roller.add("New", "d4");
  await roller.button("Clear").click();
  await expect(roller.saved).toHaveCount(3);
  expect(await storageOf(page)).toMatchObject(unreadable);
  expect(JSON.parse(await roller.download("Download"))).toEqual(unreadable);

  page.once("dialog", (dialog) => dialog.accept());
  await roller.button("Discard").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  // Three saved rolls, and the value of `@str`.
  expect(Object.keys(await storageOf(page))).toHaveLength(4);
});

test("full storage is reported, and what waited is stored once there is room", async ({ page }) => {
  const roller = await open(page);
  await fillStorage(page);
  await roller.add("Fireball", "8d6");
  await roller.saved.click();
  await expect(page.getByRole("alert")).toContainText(
    "1 saved roll and 1 roll of the history will be lost",
  );
  expect(await roller.download("Export saved rolls")).toBe("Fireball = 8d6\n");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  // A change to the history stores the saved roll too.
  await page.evaluate(() => localStorage.removeItem("filler"));
  await roller.roll("d6");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(roller.saved).toHaveCount(1);
  await expect(roller.entries).toHaveCount(2);
});

test("an edit that waits for room does not overwrite another tab's", async ({ page, context }) => {
  const first = await open(page);
  await first.add("Fireball", "8d6");
  await fillStorage(page);
  await first.button("Edit Fireball").click();
  await first.save("Great fireball", "12d6");
  const second = await open(await context.newPage());
  await second.button("Edit Fireball").click();
  await second.save("Fireball", "9d6");
  await expect(first.saved).toHaveCount(2);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await first.roll("d6");
  await expect(second.saved).toHaveText(["Fireball 9d6", "Great fireball 12d6"]);
});

test("it rolls with storage turned off", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  const roller = await open(page);
  await roller.roll("2d6+5", 42);
  await expect(roller.entries).toContainText(["Total 9"]);
  await expect(page.getByRole("alert")).toContainText("full or turned off");
});

test("two tabs keep each other's rolls, even when both edit one", async ({ page, context }) => {
  const [first, second] = [await open(page), await open(await context.newPage())];
  await first.add("Fireball", "8d6");
  await second.add("Shout", "5d6");
  await first.roll("d4");
  await second.roll("d8");
  for (const tab of [first, second]) {
    await expect(tab.entries).toContainText(["d8", "d4"]);
    await tab.button("Edit Fireball").click();
  }
  await first.save("Fireball", "9d6");
  await expect(second.saved.first()).toHaveText("Fireball 9d6");
  await second.save("Fireball", "10d6");
  await expect(second.notice).toContainText("Another tab changed that roll");
  await expect(first.saved).toHaveText(["Fireball 9d6", "Shout 5d6", "Fireball (2) 10d6"]);

  // Opening the editor again starts from the other tab's change, so saving cannot undo it unseen.
  await first.button("Edit Shout").click();
  await second.button("Edit Shout").click();
  await second.save("Shout", "6d6");
  await expect(first.saved.nth(1)).toHaveText("Shout 6d6");
  await first.button("Edit Shout").click();
  await expect(page.getByRole("textbox", { name: "Dice" })).toHaveValue("6d6");
});

test("a past roll whose text is now refused keeps its dice, and a saved one keeps its text", async ({
  page,
}) => {
  const record = { v: 1, name: "Maul", notation: "2d6+5[fire]" };
  const stored = {
    "dicecore.saved.1798178400000000-k3j9x0qa": JSON.stringify(record),
    "dicecore.history.1798178460000000-u8w1d5ne": JSON.stringify({
      ...record,
      variables: {},
      seed: "9223372036854775809",
    }),
  };
  const roller = await openWith(page, stored);
  await expect(roller.entries).toContainText(["2d6+(5)[fire]Total 13"]);
  await expect(roller.saved).toContainText(["Maul 2d6+5[fire]"]);
  await roller.saved.click();
  await expect(page.getByText("(2d6+5)[fire]")).toBeVisible();
  expect(await storageOf(page)).toMatchObject(stored);
});
