import { attributes, command, diceOf, expect, file, open, test, totalInList } from "./support";

const MOVE = 'table(2d6, ..6: "miss", 7..9: "<u>weak</u> hit", 10..: "strong hit")';
const TWICE = "let @n = d20 # one roll\nin @n+@n";

test("a word is shown, spoken and charted, and its index never is", async ({ page }) => {
  const roller = await open(page);
  await roller.roll(MOVE, 42);
  const [{ word }] = command(42, MOVE);
  await expect(roller.totals).toHaveText([word]);
  await expect(roller.entries.locator("strong")).toHaveText(`Result ${word}`);
  await expect(page.getByRole("status", { name: "Result" })).toHaveText(`${MOVE} rolled ${word}`);
  await expect(roller.odds.getByRole("listitem")).toHaveText([
    "miss 41.7% last roll",
    "<u>weak</u> hit 41.7%",
    "strong hit 16.7%",
  ]);
  await expect(roller.odds).not.toContainText(/Mean|Range|at least/);
  await expect(page.locator("u")).toHaveCount(0);
});

test("symbol dice show their symbols", async ({ page }) => {
  const roller = await open(page);
  await roller.roll('count(d{"hit"+"surge"} + d{"", ""} + d{"a", "a", "a", "a"} == "hit")');
  await expect(roller.floor.locator(".flat-die")).toHaveText(["hit+surge", "", "a"]);
  expect(await attributes(roller.floor.locator(".flat-die"), "data-kind")).not.toContain("d4");
  expect(await attributes(roller.entries.getByRole("img"), "aria-label")).toEqual([
    "symbol die: hit and surge, counts for the total",
    "symbol die: blank, not used",
    "symbol die: a, not used",
  ]);
});

test("every game rule rolls as the command does, and has odds", async ({ page }) => {
  const roller = await open(page);
  const [, ...lines] = file("../../testdata/mechanics.jsonl").toString().trim().split("\n");
  for (const { notation } of lines.map((line) => JSON.parse(line))) {
    await roller.roll(notation, 7);
    const results = command(7, notation);
    await expect(roller.totals).toHaveText([results[0].word ?? results[0].exact]);
    const chips = roller.entries.first().locator(".chip");
    await expect(chips).toHaveCount(Math.min(31, diceOf(results).length));
    await expect(roller.odds).toHaveAttribute("aria-busy", "false");
    await expect(
      roller.odds.locator(results[0].word === null ? ".chance" : ".words"),
    ).toBeVisible();
  }
});

test("a rule of several lines survives typing, saving, exporting and a link", async ({ page }) => {
  const roller = await open(page);
  await roller.seed.fill("42");
  await roller.notation.fill("let @n = d20 # one roll");
  await roller.notation.press("Shift+Enter");
  await roller.notation.pressSequentially("in @n+@n\n");
  const totals = [command(42, TWICE)[0].exact];
  await expect(roller.totals).toHaveText(totals);
  await expect(roller.notation).toHaveValue(TWICE);

  await roller.add("Twice", TWICE);
  await roller.add("", TWICE);
  await roller.button("Edit Twice").click();
  await expect(roller.field("Dice")).toHaveValue(TWICE);
  await roller.button("Save").click();
  const exported = await roller.download("Export");
  expect(exported).toBe(
    "Twice =\n  let @n = d20 # one roll\n  in @n+@n\n" +
      "=\n  let @n = d20 # one roll\n  in @n+@n\n",
  );
  await roller.load(exported);
  await expect(roller.report).toContainText("Loaded 0 rolls. 2 were saved already.");

  const link = await roller.link.getAttribute("href");
  await roller.roll("d4");
  await page.goto(link);
  await expect(roller.notation).toHaveValue(TWICE);
  await expect(roller.totals).toHaveText(totals);
});

test("a list of rules is exported as it was loaded", async ({ page }) => {
  const roller = await open(page);
  await roller.load(file("../../testdata/lists/mechanics.txt"));
  // `Loose twin` becomes good, since the second of its two matches was not saved.
  const count = (await roller.saved.count()) - 1;
  await roller.load(await roller.download("Export"), "again.txt");
  await expect(roller.report).toContainText(
    `again.txt Loaded 0 rolls. ${count} were saved already.`,
  );
});

test("each whole rule of the guide rolls at one click, and sets no value", async ({ page }) => {
  const roller = await open(page);
  await roller.seed.fill("3");
  const rules = await page.locator(".rules button").all();
  expect(rules.length).toBeGreaterThan(4);
  for (const rule of rules) {
    await rule.click();
    await expect(roller.tray.locator(".caption bdi")).toHaveText(await rule.textContent());
    const values = await roller.tray.locator(".value").allTextContents();
    const given = values.map((value) => `--var=${value.replaceAll(" ", "")}`);
    const [{ word, exact }] = command(3, await roller.notation.inputValue(), ...given);
    await expect(roller.totals).toHaveText(word ?? exact);
    await expect(roller.odds).toHaveAttribute("aria-busy", "false");
    await expect(roller.odds.locator(".plot, .words")).toBeVisible();
    await expect(roller.notes).toBeEmpty();
  }
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("value");
});

test("names and steps show in the tray and the history, and a name has odds", async ({ page }) => {
  const roller = await open(page);
  // Seed 42 draws a 2 on a d20.
  await roller.roll('let @n = d20, @hit = @n >= 8, @how = "<u>" in if @hit then 2d6 else 0', 42);
  for (const place of [roller.tray, roller.entries]) {
    await expect(place.locator(".name")).toHaveText(["@n 2", "@hit 0", "@how <u>"]);
  }
  await roller.tray.getByText("Steps").click();
  await expect(roller.tray.locator("pre")).toContainText("@n = d20 (2)");
  const choice = roller.odds.getByRole("combobox", { name: "Name to chart" });
  await choice.selectOption("@hit");
  await expect(roller.chance).toHaveText("65% to succeed");
  await choice.selectOption("@n");
  await expect(roller.odds).toContainText("Mean 10.5");
  await expect(roller.odds.locator("[data-marked=true]")).toHaveAttribute("data-total", "2");
});

test("a note shows in the tray, the history and the odds", async ({ page }) => {
  const roller = await open(page);
  await roller.roll("3d6x5");
  for (const place of [roller.tray, roller.entries, roller.odds]) {
    await place.getByText("Note", { exact: true }).click();
    await expect(place.getByText("explodes on 5")).toBeVisible();
  }
});

test("a rule's comments, blank lines and indentation come back from its export", async ({
  page,
  browser,
  site,
}) => {
  const rule =
    "let @n = d20 in\n# Épée: a natural 20\n\n    if @n == 20 then 4d1\n\t## Else\n  else 4\n# the end";
  const roller = await open(page);
  for (const name of ["Attack", ""]) await roller.add(name, rule);
  await roller.add("Bow", "d8");
  const exported = await roller.download("Export");
  expect(totalInList(exported, "Attack")).toBe(4);

  const forWindows = exported.replaceAll("\n", "\r\n");
  for (const bytes of [
    exported,
    Buffer.from(`\uFEFF${forWindows}`, "utf16le"),
    Buffer.from(forWindows, "latin1"),
  ]) {
    const elsewhere = await browser.newPage({ baseURL: site });
    const friend = await open(elsewhere);
    await friend.load(bytes);
    await expect(friend.saved).toHaveCount(3);
    for (const index of [0, 1]) {
      await friend.saved.nth(index).click();
      await expect(friend.notation).toHaveValue(rule);
    }
    await elsewhere.close();
  }
});
