// What release 0.1 linked, stored and exported, in notation that is now refused. Never change the fixture.

import { expect, file, open, openWith, test } from "./support";

const { rolls, charts, storage, exported } = JSON.parse(
  file("fixtures/release-0.1.json").toString(),
);

test("the release's links show the same dice and charts", async ({ page }) => {
  for (const { fragment, total, dice } of rolls) {
    const roller = await open(page, fragment);
    await expect(roller.totals).toHaveText(total);
    await expect(roller.floor.locator(".piece")).toHaveText(dice);
  }
  for (const { fragment, totals, legend } of charts) {
    const roller = await open(page, fragment);
    await expect(roller.legend).toHaveText(legend);
    await expect(roller.totals).toHaveText(totals);
  }
});

test("the release's history has the same totals, and its saved rolls the same text", async ({
  page,
  browser,
  site,
}) => {
  const roller = await openWith(page, storage);
  for (const [index, { total }] of rolls.entries()) {
    const entry = roller.entries.filter({ hasText: `Old ${index + 1}` });
    await expect(entry.locator("strong")).toHaveText(new RegExp(` ${total}$`));
  }

  const elsewhere = await browser.newPage({ baseURL: site });
  const friend = await open(elsewhere);
  await friend.load(exported);
  for (const one of [roller, friend]) {
    await expect(one.saved).toHaveCount(11);
    for (const [index, { notation }] of rolls.entries()) {
      await one.saved.nth(index).click();
      await expect(one.notation).toHaveValue(notation);
    }
  }
  await elsewhere.close();
});
