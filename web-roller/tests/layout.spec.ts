// What the user is looking at stays in view, whole and in its place.

import { expect, open, test } from "./support";

const RULE = "if d20+7 >= @ac then 2d6+4 else 0";
const SWEPT = `#roll=${encodeURIComponent(RULE)}&var.ac=15&vs1=2d6&vs2=d12&sweep=ac&from=10&to=20`;
const WHOLE = { ratio: 0.99 };

for (const [device, use] of Object.entries({
  "at a desk": {},
  "on a phone": { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
})) {
  test.describe(device, () => {
    test.use({ ...use, permissions: ["clipboard-read", "clipboard-write"] });
    test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

    test("a link to a roll with a sweep shows the roll", async ({ page }) => {
      const roller = await open(page, `${SWEPT}&seed=1&v=2`);
      await expect(roller.odds.locator(".leaders")).toBeVisible();
      await expect(roller.totals).toBeInViewport(WHOLE);
    });

    test("a link to a chart alone shows the chart, as does starting a sweep", async ({ page }) => {
      const roller = await open(page, `${SWEPT}&v=2`);
      await expect(roller.odds.locator(".plot")).toBeInViewport(WHOLE);
      await roller.button("End the sweep").click();
      await roller.roll(RULE);
      await roller.button("Sweep").click();
      await expect(roller.odds.locator(".leaders")).toBeInViewport(WHOLE);
    });

    test("the box stays where it is while a swept rule is edited", async ({ page }) => {
      const roller = await open(page, `${SWEPT}&seed=1&v=2`);
      await expect(roller.odds.locator(".leaders")).toBeVisible();
      await roller.notation.click();
      await roller.notation.press("Control+End");
      const top = async () => (await page.locator(".notation").boundingBox()).y;
      const before = await top();
      for (const key of ["Backspace", "1", "+", "d", "4"]) {
        await page.keyboard.press(key);
        await expect(roller.odds).toHaveAttribute("aria-busy", "false");
        expect(await top(), key).toBe(before);
        await expect(roller.field("from")).toHaveValue("10");
      }
    });

    test("no field of a sweep is cut short", async ({ page }) => {
      const roller = await open(
        page,
        "#roll=%40armour_class&sweep=armour_class&from=-1000&to=-900&v=2",
      );
      await expect(roller.odds.locator(".plot")).toBeVisible();
      const fields = page.getByRole("group", { name: "Sweep" }).locator("input, select");
      await expect(fields).toHaveCount(4);
      for (const field of await fields.all()) {
        await expect(field).toBeInViewport(WHOLE);
        const shortBy = await field.evaluate((node) => {
          const [{ width }, { style }] = [node.getBoundingClientRect(), node];
          if (node instanceof HTMLInputElement) return node.scrollWidth - node.clientWidth;
          Object.assign(style, { position: "fixed", maxWidth: "none" });
          return Math.round(node.getBoundingClientRect().width - width);
        });
        expect(shortBy).toBe(0);
      }
    });

    test("a copied link covers nothing, and no notice keeps a control out of reach", async ({
      page,
    }) => {
      const roller = await open(page, `${SWEPT}&seed=1&v=2`);
      for (const place of [roller.tray, roller.odds]) {
        await place.getByRole("link").click();
        await expect(place.getByRole("link")).toHaveAccessibleName("Copied");
        await expect(roller.notice).toBeEmpty();
      }
      await roller.button("Clear").click();
      await expect(roller.button("Undo")).toBeInViewport(WHOLE);
      for (const control of [
        ...(await roller.odds.locator(".actions > *").all()),
        page.locator(".rules button").last(),
      ]) {
        await control.click({ trial: true });
      }
    });
  });
}
