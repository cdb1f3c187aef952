// Fractions, chances, ranges and deals.

import { attributes, command, diceOf, expect, open, test } from "./support";

test("a fraction is exact in the field, the history and a link", async ({ page, browser }) => {
  const roller = await open(page);
  await roller.notation.fill("d1*@mult");
  await roller.field("@mult").fill("-10/8");
  await roller.button("Roll").click();
  await expect(roller.totals).toHaveText("-5/4");
  await roller.field("@mult").fill("700001/10007");
  await roller.button("Roll").click();
  const link = await roller.link.getAttribute("href");
  await page.reload();
  await expect(roller.entries.locator(".value")).toHaveText([
    "@mult = 700001/10007",
    "@mult = -1.25",
  ]);

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.locator(".totals")).toHaveText("700001/10007");
  await friend.close();
});

test("a chance, a range and cards show what they mean, and no raw face", async ({ page }) => {
  const notation = "chance(999 in 1000) + chance(0%) + between(41, 46) + deal(2, 50: 201..202)";
  const [range, ...cards] = diceOf(command(42, notation))
    .slice(2)
    .map(({ exact }) => exact);
  const roller = await open(page);
  await roller.roll(notation, 42);
  await expect(roller.floor.locator(".piece")).toHaveText(["yes", "no", range, ...cards]);
  await expect(roller.floor.locator("[data-kind=token]")).toHaveCount(5);
  await expect(roller.entries.locator(".flat-die")).toHaveText(["yes", "no", range, ...cards]);
  expect(await attributes(roller.entries.locator(".chip"), "aria-label")).toEqual([
    "chance: yes, decides",
    "chance: no, decides",
    `41 to 46: ${range}`,
    ...cards.map((card) => `card: ${card}`),
  ]);

  await roller.roll('count(deal(2, 2: "land") == "land")');
  await expect(roller.floor.locator(".piece")).toHaveText(["land", "land"]);
  await roller.notation.fill("chance(12.5%)");
  await expect(roller.odds).toContainText(/12\.5%.*succeed/);
});

test("a sweep around a fraction takes exact steps", async ({ page }) => {
  const roller = await open(page);
  await roller.notation.fill("3*@mult");
  await roller.field("@mult").fill("1.25");
  await roller.button("Sweep").click();
  await expect(roller.field("to")).toHaveValue("2.5");
  await expect(roller.field("step")).toHaveValue("0.25");
  await roller.field("step").fill("0");
  await expect(roller.odds).toContainText("must be above 0");

  await open(page, "#roll=3*%40mult&sweep=mult&from=-0.5&to=0.4&step=1%2F3&v=2");
  await expect(roller.odds).toContainText("@mult = -0.5");
  expect((await roller.download("CSV")).trim().split("\n").slice(1)).toEqual([
    "-0.5,-1.5",
    `${-1 / 6},-0.5`,
    `${1 / 6},0.5`,
  ]);
});

test("a name whose odds are too heavy is told how to get an estimate", async ({ page }) => {
  const roller = await open(page, "#roll=let+%40n+%3D+3d2000000000+in+%40n&of=n&v=2");
  await expect(roller.odds).toContainText("end the rule in @n and chart its result");
  await open(page, "#roll=let+%40n+%3D+3d2000000000+in+%40n&v=2");
  await expect(roller.odds).toContainText(/estimate.*rolls/i);
});
