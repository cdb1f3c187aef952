import { expect, file, open, test } from "./support";

// Released links. Never change this fixture: a new version of the format gets one of its own.
for (const { fragment, title, totals } of JSON.parse(file("fixtures/links-v1.json").toString())) {
  test(`a link of version 1 replays ${title}`, async ({ page, site }) => {
    const roller = await open(page, fragment);
    await expect(roller.totals).toHaveText(totals);
    await expect(roller.entries).toContainText([title]);
    await expect(roller.link).toHaveAttribute("href", site + fragment);
  });
}

test("a copied link replays the roll, and adds it to a history only once", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const roller = await open(page);
  await roller.roll("9d1000");
  const total = await roller.totals.textContent();
  await roller.link.click();
  await expect(roller.link).toHaveText("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await roller.roll("d1");
  await page.goto(link);
  await expect(roller.totals).toHaveText(total);
  await expect(roller.entries).toHaveCount(2);
  await expect(roller.seed).toHaveValue("");
});

test("a link that was cut short never replays other dice", async ({ page }) => {
  const roller = await open(page);
  await roller.roll("d6", 12345);
  const link = await roller.link.getAttribute("href");
  for (const cut of [1, 5]) {
    await page.goto(link.slice(0, -cut));
    await expect(roller.notice).toContainText("Part of it is missing");
    await roller.button("Dismiss").click();
  }
  await expect(roller.entries).toHaveCount(1);
});

test("numbers are stored and linked in plain decimal, however they were typed", async ({
  page,
  site,
}) => {
  const roller = await open(page);
  await roller.notation.fill("d20+@a+@b");
  await roller.field("@a").fill(" +03");
  await roller.field("@b").fill("−1");
  await roller.roll("d20+@a+@b", "+042 ");
  await expect(roller.link).toHaveAttribute(
    "href",
    `${site}#roll=d20%2B%40a%2B%40b&var.a=3&var.b=-1&seed=42&v=1`,
  );
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(
    '{"v":1,"name":null,"notation":"d20+@a+@b","variables":{"a":"3","b":"-1"},"seed":"42"}',
  );
  await expect(roller.odds.locator("[data-marked=true]")).toHaveAttribute("data-total", "4");
});

test("a link that cannot be replayed says why", async ({ page }) => {
  for (const [fragment, cause] of [
    ["#v=3&roll=d6&seed=1", "newer version"],
    ["#roll=d6&seed=1&v=1and", "it has v=1and"],
    ["#roll=2d&v=2", "sides"],
    ["#v=1&roll=d6", "missing"],
    ["#v=1&roll=d6&seed=-1", "from 0 to"],
    ["#v=1&roll=d6%2B%40str&seed=1", "@str"],
  ]) {
    const roller = await open(page, fragment);
    await expect(roller.notice).toContainText(cause);
    await expect(roller.entries).toHaveCount(0);
  }
});

test("punctuation after a link is named, and the link opens", async ({ page }) => {
  for (const stray of [".", ")."]) {
    const roller = await open(page, `#roll=2d6%2B5&seed=42&v=1${stray}`);
    await expect(roller.notice).toHaveText(
      `The link had “${stray}” after its end, which was left out.`,
    );
    await expect(roller.totals).toHaveText("9");
  }
});

// Never change these fixtures either.
const charts = ["links-v2", "links-v2-fractions"].flatMap((name) =>
  JSON.parse(file(`fixtures/${name}.json`).toString()),
);
for (const { fragment, totals, odds } of charts) {
  test(`a link of version 2 brings back ${odds[0]}`, async ({ page, site }) => {
    const roller = await open(page, fragment);
    for (const text of odds) await expect(roller.odds).toContainText(text);
    await expect(roller.totals).toHaveText(totals);
    await expect(roller.odds.getByRole("link")).toHaveAttribute("href", site + fragment);
  });
}

test("a link whose text is now refused keeps its dice and its chart", async ({ page }) => {
  const fields = { roll: "2d6+5[fire]; 1+(2d6>=4)", seed: "42" };
  const study = { result: "1+(2d6>=4)", vs1: "1-3", target: "3", v: "2" };
  const roller = await open(page, `#${new URLSearchParams({ ...fields, ...study }).toString()}`);
  await expect(roller.notation).toHaveValue("2d6+(5)[fire]; 1+(count(2d6>=4))");
  await expect(roller.totals.first()).toHaveText("9");
  await expect(roller.odds).toContainText("A 25% mean 2");
  await expect(roller.odds).toContainText("B 0% mean -2");
});
