import { attributes, expect, open, test } from "./support";

test("the chart gives the chance of at least each total, and marks the last roll", async ({
  page,
}) => {
  const roller = await open(page);
  const marked = roller.odds.locator("[data-marked=true]");
  await roller.notation.fill("d4+1");
  await expect(roller.odds).toContainText("Range 2 to 5");
  const heights = await attributes(roller.odds.locator(".bar i"), "style");
  expect(heights).toEqual([100, 75, 50, 25].map((percent) => `height: ${percent}%;`));
  await expect(marked).toHaveCount(0);

  await roller.roll("2d6+5", 42);
  await expect(marked).toHaveAttribute("data-total", "9");
  await expect(roller.chance).toHaveText("91.7% to roll at least last roll");
  await expect(roller.target).toHaveAttribute("placeholder", "9");
  const slider = roller.odds.getByRole("slider");
  await slider.press("End");
  await expect(slider).toHaveAttribute("aria-valuetext", "2.8% to roll at least 17");
  await roller.odds.locator("[data-total='12']").hover();
  await expect(roller.chance).toHaveText("58.3% to roll at least");
  await expect(roller.target).toHaveValue("12");

  await roller.notation.fill("2d6+6");
  await expect(roller.odds).toContainText("Mean 13");
  await expect(marked).toHaveCount(0);
});

test("the chart follows variables, several results and long tails", async ({ page }) => {
  const roller = await open(page);
  await roller.notation.fill("2xd20+@hit; d6!");
  await expect(roller.odds).toContainText("@hit has no value");
  await roller.field("@hit").fill("4");
  await expect(roller.odds).toContainText("Mean 14.5");
  await roller.odds.getByRole("combobox").selectOption("d6!");
  await expect(roller.odds).toContainText("Range 1 or more");

  await roller.roll("100d6", 42);
  await expect(roller.odds.locator("[data-marked=true]")).toHaveAttribute("data-total", "381");
  expect(await roller.odds.locator(".bar").count()).toBeLessThanOrEqual(120);
});

test("rare chances, and a bound that is only unknown, are told apart", async ({ page }) => {
  const roller = await open(page);
  await roller.notation.fill('weighted(999989: "junk", 10: "gem", 1: "relic")');
  await expect(roller.odds.locator(".words li")).toHaveText([
    "junk all but 1 in 90,900",
    "gem 1 in 100,000",
    "relic 1 in 1,000,000",
  ]);
  await roller.notation.fill("let @n = d6! in @n*@n-@n");
  await expect(roller.odds).toContainText(/Range (0 to )?unknown/);
  await roller.notation.fill("d6!-d6!");
  await expect(roller.odds).toContainText("Range no lowest or highest");
});

test("a roll and its odds both keep fractions", async ({ page }) => {
  const roller = await open(page);
  await roller.roll("d1*7/2", 1);
  await expect(roller.totals).toContainText(/7\/2|3\.5/);
  await expect(roller.odds).toContainText("Range 7/2 to 7/2");
});

test("figures on a half round up, and a bound that is only approached is left out", async ({
  page,
}) => {
  const roller = await open(page);
  for (const notation of ["d20*0.85", "d6k+5.425"]) {
    await roller.notation.fill(notation);
    await expect(roller.odds).toContainText(`${notation}Mean 8.93`);
  }
  await roller.notation.fill("10/d6!");
  await expect(roller.odds).toContainText("Range 10 or less");
});

test("a roll that is too large is given advice that works here", async ({ page }) => {
  const roller = await open(page);
  await roller.notation.fill("1000000d6");
  await roller.notation.press("Enter");
  await expect(roller.note.locator(".hint")).toHaveText("Roll fewer dice.");
});

test("odds that are too heavy are estimated, and say so", async ({ page }) => {
  const roller = await open(page);
  await roller.notation.fill("3d2000000000");
  await expect(roller.odds).toContainText(/Estimated from [\d,]+ rolls/);
  await expect(roller.odds).toContainText(/about [\d.]+% to roll at least/);
});

test("odds that never finish hold up neither typing, rolling nor the next odds", async ({
  page,
}) => {
  // No roll is heavy on every machine, so this worker is made never to answer for one of them.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      this.isStuck ||= request.subjects?.[0].notation === "999d999";
      if (!this.isStuck) post.call(this, request);
    };
  });
  const roller = await open(page);
  await roller.roll("999d999");
  await expect(roller.entries).toHaveCount(1);
  await expect(roller.odds).toHaveAttribute("aria-busy", "true");
  await roller.notation.fill("3d");
  await roller.notation.press("6");
  await expect(roller.odds).toContainText("Mean 10.5");
});

test("any target can be typed or pointed at, and stays while the roll is edited", async ({
  page,
}) => {
  const roller = await open(page);
  await roller.notation.fill("d%");
  await expect(roller.odds.locator(".bar")).toHaveCount(100);
  await roller.odds.locator("[data-total='50']").click();
  await roller.notation.click();
  await expect(roller.target).toHaveValue("50");
  await expect(roller.chance).toContainText("51%");
  await roller.notation.pressSequentially("+10");
  await expect(roller.chance).toContainText("61%");

  await roller.notation.fill("d1000");
  for (const [typed, told] of [
    ["334", "66.7%"],
    ["7/2", "99.7%"],
    ["−4", "100%"],
    ["1001", "0%"],
  ]) {
    await roller.target.fill(typed);
    await expect(roller.chance.locator("strong")).toHaveText(told);
  }
  await roller.notation.fill("d6!");
  await expect(roller.chance.locator("strong")).toHaveText("under 1 in 10,000,000,000");
  await roller.target.fill("many");
  await expect(roller.chance).toContainText("Write a number");
  await roller.target.fill("1001");
  await page.getByRole("button", { name: "4dF Fate dice" }).click();
  await expect(roller.target).toHaveValue("");
});

test("a test leads with its chance to succeed", async ({ page }) => {
  const roller = await open(page);
  for (const [notation, lead] of [
    ["d20+5>=15", "55% to succeed"],
    ["d20=20", "5% to succeed"],
    ["d20+5>=30", "0% to succeed"],
    ["max(d8!,d6!)>=4", "81.3% to succeed"],
    ["if d20>=21 then 2d6 else 0", "100% to roll at least"],
    ["(d2-1)[a=b]", "50% to roll at least"],
    ["if d4>=4 then 1 else 0", "25% to succeed"],
    ["let @a = d2 in @a-1", "50% to roll at least"],
  ]) {
    await roller.notation.fill(notation);
    await expect(roller.chance).toHaveText(lead);
  }
});

test("a target is what was typed, wherever the pointer rests", async ({ page }) => {
  const roller = await open(page);
  await roller.notation.fill("2d6+5");
  const bar = roller.odds.locator("[data-total='9']");
  await expect(roller.odds).toContainText("Range 7 to 17");
  await roller.target.click();
  await bar.hover();
  await page.keyboard.type("1");
  await bar.hover({ position: { x: 5, y: 5 } });
  await page.keyboard.type("5");
  await expect(roller.target).toHaveValue("15");
  await expect(roller.chance).toContainText("16.7%");

  // The keyboard reaches the field while it shows the total that is pointed at.
  await roller.odds.getByRole("slider").focus();
  await expect(roller.target).toHaveValue("9");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("17");
  await page.mouse.move(0, 0);
  await roller.target.blur();
  await expect(roller.target).toHaveValue("17");
});

test("bars stand at their true distances", async ({ page }) => {
  const roller = await open(page);
  await roller.notation.fill("d{0, 9, 10}");
  await expect(roller.odds).toContainText("Range 0 to 10");
  const bars = await roller.odds.locator(".bar").all();
  const [zero, nine, ten] = await Promise.all(bars.map(async (bar) => (await bar.boundingBox()).x));
  expect((nine - zero) / (ten - nine)).toBeCloseTo(9, 1);
});
