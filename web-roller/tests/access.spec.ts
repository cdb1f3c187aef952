import { expect, file, open, test, violations } from "./support";

/** A page with every kind of thing on it. */
async function busyPage(page) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const roller = await open(page);
  await roller.load(file("../../testdata/lists/bad-lines.txt"));
  await roller.load(`${"Long".repeat(40)} = 50d6[${"label".repeat(30)}]\nBad = 2d`, "long.txt");
  await roller.saved.last().click();
  await roller.roll("3d6r!k2[fire]; 2d20>=8; d66; 3d6x5", 42);
  await roller.button("Add").click();
  await expect(roller.odds).toContainText("last roll");
  return roller;
}

test("light and dark differ, and each passes axe's checks", async ({ page }) => {
  await busyPage(page);
  const backgrounds = new Set();
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
    backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
  }
  expect(backgrounds.size).toBe(2);
});

test("a rule, a comparison and a sweep pass axe's checks", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const rule = encodeURIComponent("let @n = d66 in @n+@b");
  const roller = await open(page, `#roll=${rule}&var.b=1&vs1=d6&vs2=2d&seed=1&v=2`);
  await roller.tray.getByText("Steps").click();
  await expect(roller.odds).toContainText("mean 3.5");
  expect(await violations(page)).toEqual([]);
  await roller.button("Sweep").click();
  await expect(roller.odds).toContainText("is highest");
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await violations(page)).toEqual([]);
});

test("it works by keyboard alone, and announces each result", async ({ page }) => {
  const roller = await open(page);
  const { keyboard } = page;
  async function tabTo(target) {
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((node) => node === document.activeElement)) return;
      await keyboard.press("Tab");
    }
    throw new Error(`Tab never reached ${target}`);
  }
  const spoken = page.getByRole("status", { name: "Result" });

  await tabTo(roller.seed);
  await keyboard.type("42");
  await tabTo(roller.button("Roll d20"));
  await keyboard.press("Space");
  await expect(spoken).toHaveText("d20 rolled 2");
  await tabTo(roller.notation);
  await keyboard.type("2d6+5\n");
  await expect(spoken).toHaveText("2d6+5 rolled 9");
  await tabTo(roller.button("Recall d20"));
  await keyboard.press("Enter");
  await expect(spoken).toHaveText("d20 rolled 2");
  await tabTo(roller.button("Add"));
  await keyboard.press("Enter");
  await keyboard.type("Luck\n");
  await expect(roller.button("Add")).toBeFocused();
  await tabTo(roller.saved);
  await keyboard.press("Enter");
  await expect(spoken).toHaveText("Luck rolled 2");
});

test.describe("where the page cannot start", () => {
  test.use({ javaScriptEnabled: false });

  test("it says what it needs", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByText("needs JavaScript and WebAssembly")).toBeVisible();
  });
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("nothing overflows, and a tap anywhere shows its result", async ({ page }) => {
    const roller = await busyPage(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await violations(page)).toEqual([]);

    await page.getByRole("button", { name: "2d6+5 Dice and a bonus" }).tap();
    await expect(roller.totals).toHaveText("9");
    await expect(roller.totals).toBeInViewport();
    await roller.button("Roll d20").tap();
    await expect(roller.totals).toHaveText("2");
    await expect(roller.button("Roll")).toBeInViewport();
  });
});
