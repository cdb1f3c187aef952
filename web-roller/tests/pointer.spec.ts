// With WebGL on, as users have it: the canvas covers the whole tray.

import { expect, fillStorage, open, test } from "./support";

const CONTROLS =
  "a, button:enabled, input:not([type=range]), select, summary, textarea, .canvas, .whole";

/** A page that has every kind of control on it. */
async function busyPage(page, press) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const roller = await open(
    page,
    "#roll=let+%40n+%3D+2d6%3E%3D4+in+%40n%2B%40b%3B+d8&var.b=1&vs1=d6&seed=42&v=2",
  );
  await roller.load("Zap = d4\nZap = d6\n2d\n");
  await press(roller.button("Sweep"));
  await press(roller.button("Compare"));
  await press(roller.button("Edit Zap"));
  await expect(roller.floor).toHaveAttribute("data-state", "resting");
  await expect(roller.odds.locator(".leaders")).toBeVisible();
  return roller;
}

for (const [device, use, verb] of [
  ["a mouse", {}, "click"],
  ["a finger", { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }, "tap"],
] as const) {
  test.describe(`with ${device}`, () => {
    test.use({ ...use, permissions: ["clipboard-read", "clipboard-write"] });

    test("nothing lies over any control", async ({ page }) => {
      await busyPage(page, (control) => control[verb]());
      const controls = await page.locator(CONTROLS).filter({ visible: true }).all();
      expect(controls.length).toBeGreaterThan(55);
      // A trial fails unless the pointer would reach this very element.
      for (const control of controls) await control[verb]({ trial: true, timeout: 20_000 });
    });

    test("the link is copied, the seed is selected and the chart is pointed at", async ({
      page,
    }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      const roller = await open(page);
      await roller.seed.fill("12345");
      await roller.button("Roll d20")[verb]();
      await expect(roller.floor).toHaveAttribute("data-state", "resting");
      await roller.link[verb]();
      await expect(roller.link).toHaveText("Copied");
      expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("seed=12345");
      await roller.tray.getByText("12345").click();
      expect(await page.evaluate(() => String(getSelection()))).toBe("12345");
      await roller.odds.locator("[data-total='16']")[verb]();
      await expect(roller.chance).toContainText("25%");
    });
  });
}

for (const [held, viewport] of Object.entries({
  upright: { width: 360, height: 640 },
  sideways: { width: 640, height: 340 },
})) {
  test.describe(`on a phone held ${held}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });
    const whole = { ratio: 0.99 };

    test("the total, the next pick, an underline and a warning are in view", async ({ page }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      const roller = await open(page);
      await roller.roll("20d6");
      await expect(roller.totals).toBeInViewport(whole);

      await roller.load("Sword = d8\nAxe = d12\n");
      await roller.saved.first().tap();
      for (const name of ["Axe", "Sword"]) {
        await expect(roller.button(name)).toBeInViewport(whole);
        await roller.button(name).tap();
        await expect(roller.tray.locator(".caption bdi")).toHaveText(name);
        await expect(roller.totals).toBeInViewport(whole);
      }

      await roller.notation.fill("2q6");
      await roller.notation.pressSequentially(" + d8[fire]".repeat(9));
      await expect(page.locator("mark")).toBeInViewport(whole);
      await expect(roller.notation).toHaveJSProperty("scrollTop", 0);

      await fillStorage(page);
      await roller.add("Bow", "d6");
      await expect(page.getByRole("alert")).toBeInViewport(whole);
      await roller.saved.last().tap();
      await expect(page.getByRole("alert")).toBeInViewport(whole);
      const [warning, total] = [
        await page.getByRole("alert").boundingBox(),
        await roller.totals.boundingBox(),
      ];
      expect(total.y).toBeGreaterThanOrEqual(warning.y + warning.height);
    });
  });
}
