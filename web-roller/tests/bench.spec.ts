import { expect, open, test } from "./support";

const PLAIN = "if d20+7 >= @ac then 2d6+4 else 0";
const POWER = "if d20+2 >= @ac then 2d6+14 else 0";

async function compare(page, notation, ...rivals) {
  const roller = await open(page);
  await roller.notation.fill(notation);
  for (const rival of rivals) {
    await roller.button("Compare").click();
    await page.keyboard.insertText(rival);
  }
  return roller;
}

async function sheetOf(roller) {
  const lines = (await roller.download("CSV")).trimEnd().split("\n");
  const numbers = lines.slice(1).map((line) => line.split(",").map(Number));
  return { heading: lines[0], numbers };
}

test("rolls are compared on one chart, with a CSV", async ({ page }) => {
  const roller = await compare(page, "2d2", "d4", "d2/2");
  await roller.target.fill("3");
  await expect(roller.legend).toHaveText(["A 75% mean 3", "B 50% mean 2.5", "C 0% mean 0.75"]);
  await expect(roller.odds.locator(".canvas .line")).toHaveCount(3);
  const { heading, numbers } = await sheetOf(roller);
  expect(heading).toMatch(/^total,chance of at least the total for 2d2,.* d4,.* d2\/2$/);
  expect(numbers).toEqual([
    [0.5, 1, 1, 1],
    [1, 1, 1, 0.5],
    [2, 1, 0.75, 0],
    [3, 0.75, 0.5, 0],
    [4, 0.25, 0.25, 0],
  ]);
  await roller.button("Remove roll B").click();
  await expect(roller.legend).toHaveText(["A 75% mean 3", "B 0% mean 0.75"]);
});

test("a saved roll can be a rival, and a bad rival is told why", async ({ page }) => {
  const roller = await compare(page, "d6");
  await roller.add("Axe", "d12");
  await roller.button("Compare").click();
  await roller.odds.getByRole("combobox").selectOption("Axe");
  await expect(roller.legend.last()).toContainText("mean 6.5");
  for (const [rival, cause] of [
    ["2d", "sides"],
    ["d4; d6", "several different rolls"],
    ["6/(d2-1)", "In roll B"],
    ['d{"a", "b"}', "gives words cannot be compared"],
    ["d6+@x", "@x has no value"],
  ]) {
    await roller.field("Roll B").fill(rival);
    await expect(roller.odds).toContainText(cause);
  }
  await roller.field("@x").fill("2");
  await expect(roller.legend.last()).toContainText("mean 5.5");
});

test("words and tests are compared row by row, and stay text in a CSV", async ({ page }) => {
  const roller = await compare(page, "d20+5>=15", "2d20kh+5>=15");
  const rows = roller.odds.getByRole("listitem");
  await expect(rows).toHaveText([
    "A success 55%",
    "B success 79.8%",
    "A failure 45%",
    "B failure 20.3%",
  ]);
  await roller.notation.fill('d{"=1+1", "é;@a"}');
  await roller.field("Roll B").fill('d{"=1+1"}');
  await expect(rows).toHaveText(["A =1+1 50%", "B =1+1 100%", "A é;@a 50%"]);
  const csv = await roller.download("CSV");
  expect(csv).toMatch(/^\uFEFFword,"chance for d\{""=1\+1""/);
  expect(csv.split("\n").slice(1)).toEqual(["'=1+1,0.5,1", "é;'@a,0.5,0", ""]);
});

test("a sweep shows where the highest roll changes, and a link brings it back", async ({
  page,
  browser,
}) => {
  const roller = await compare(page, PLAIN, POWER);
  await roller.field("@ac").fill("15");
  await roller.roll(PLAIN, 7);
  await roller.button("Sweep").click();
  await roller.field("from").fill("17");
  await roller.field("to").fill("19");
  await expect(roller.odds).toContainText("B is highest at 17. A is highest from 18 to 19.");
  await roller.button("Show the lowest").click();
  await expect(roller.odds).toContainText("A is lowest at 17. B is lowest from 18 to 19.");
  await roller.odds.getByRole("slider").press("End");
  await expect(roller.legend).toHaveText(["A 4.95", "B 4.2"]);
  expect(await sheetOf(roller)).toEqual({
    heading: `ac,mean of ${PLAIN},mean of ${POWER}`,
    numbers: [
      [17, 6.05, 6.3],
      [18, 5.5, 5.25],
      [19, 4.95, 4.2],
    ],
  });
  await roller.target.fill("1");
  await expect(roller.legend).toHaveText(["A 45%", "B 20%"]);

  const link = await roller.link.getAttribute("href");
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.locator(".totals")).toHaveText(await roller.totals.textContent());
  await expect(friend.locator(".legend li")).toHaveText(["A 55%", "B 30%"]);
  await expect(friend.locator(".leaders")).toContainText("B is lowest from 17 to 19.");
  await friend.close();
});

test("a sweep takes words, goes past refused values and states its limit", async ({ page }) => {
  const roller = await compare(page, 'if d4+@b >= 4 then "hit" else "miss"');
  await roller.button("Sweep").click();
  await expect(roller.legend).toHaveText(["hit 25%", "miss 75%"]);
  await roller.notation.fill("6/@b");
  await expect(roller.legend).toHaveText(["refused"]);
  await expect(roller.odds).toContainText(/With @b at 0, .*zero/);
  expect((await roller.download("CSV")).split("\n").slice(1, 4)).toEqual(["0,", "1,6", "2,3"]);
  for (const [to, cause] of [
    ["201", "limited to 201 values"],
    ["-1", "lower value"],
    ["x", "must be a number"],
  ]) {
    await roller.field("to").fill(to);
    await expect(roller.odds).toContainText(cause);
  }
  await roller.notation.fill("d6");
  await expect(roller.odds).toContainText("Mean 3.5");
});

test("estimates say so, a name is compared only with its like, and a test needs no target", async ({
  page,
}) => {
  const roller = await compare(page, "3d2000000000", "d6");
  await expect(roller.legend).toHaveText([/mean about \d+/, /mean 3.5/]);
  expect(await roller.download("CSV")).toMatch(/^total,estimated chance [^,]*,chance/);

  await roller.target.fill("50");
  await roller.notation.fill("let @hit = d20+@b >= 15 in 7*@hit");
  await roller.field("@b").fill("5");
  await roller.odds.getByRole("combobox").selectOption("@hit");
  await expect(roller.odds).toContainText(/In roll B, .*@hit/);
  await roller.button("Remove roll B").click();
  await roller.button("Sweep").click();
  await expect(roller.legend).toHaveText(["30%"]);
});

test("the axis of a comparison is true, and a line is level across a gap", async ({ page }) => {
  const roller = await compare(page, "d6*10", "d4+100");
  await expect(roller.legend).toHaveText([/mean 35/, /mean 102.5/]);
  const middleOf = async (label) => {
    const { x, width } = await roller.odds
      .locator(".tick")
      .getByText(label, { exact: true })
      .boundingBox();
    return x + width / 2;
  };
  const [ten, far] = [await middleOf("10"), await middleOf("101")];
  const { y, height } = await roller.odds.locator(".canvas").boundingBox();
  for (const total of [20, 60, 103]) {
    await page.mouse.move(ten + ((far - ten) * (total - 10)) / 91, y + height / 2);
    await expect(roller.target).toHaveValue(String(total));
  }
  // No total of A is over 60, so its line lies on the floor from there on.
  const isOnFloor = await roller.odds
    .locator(".canvas .line")
    .first()
    .evaluate((line) => line.isPointInStroke(new DOMPoint(60, 100)));
  expect(isOnFloor).toBe(true);
});

test("every chart has a CSV, whose figures have no rounding error", async ({ page }) => {
  const roller = await compare(page, "d5");
  await expect(roller.odds).toContainText("Range 1 to 5");
  expect(await roller.download("CSV")).toBe(
    "total,chance of at least the total for d5\n1,1\n2,0.8\n3,0.6\n4,0.4\n5,0.2\n",
  );
  await roller.notation.fill('d{"a", "a", "a", "b", "b"}');
  await expect(roller.odds).toContainText("a 60%");
  expect(await roller.download("CSV")).toMatch(/\na,0.6\nb,0.4\n$/);

  await roller.notation.fill(
    "let @n = d20 in if @n == 20 then 4d6+4 else if @n+7 >= @ac then 2d6+4 else 0",
  );
  await roller.button("Compare").click();
  await page.keyboard.insertText("3d7-3d7");
  await roller.field("@ac").fill("15");
  await roller.button("Sweep").click();
  await expect(roller.odds).toContainText("is highest");
  expect(await roller.download("CSV")).toContain("\n14,8.05,0\n15,7.5,0\n16,6.95,0\n");
});
