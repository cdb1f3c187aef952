import { attributes, command, diceOf, expect, open, test } from "./support";

test("each quick-roll button is its true solid, and rolls it", async ({ page }) => {
  const roller = await open(page);
  await roller.seed.fill("7");
  // How many faces each solid has, and how many corners each face.
  const solids = {
    d4: [4, 3],
    d6: [6, 4],
    d8: [8, 3],
    d10: [10, 4],
    d12: [12, 5],
    d20: [20, 3],
    "d%": [10, 4],
  };
  for (const [notation, [faces, corners]] of Object.entries(solids)) {
    const button = roller.button(`Roll ${notation}`);
    const polygons = await attributes(button.locator("polygon"), "points");
    expect(polygons.map((points) => points.split(" ").length)).toEqual(Array(faces).fill(corners));
    await button.click();
    await expect(roller.totals).toHaveText(command(7, notation)[0].exact);
    await expect(roller.notation).toHaveValue(notation);
  }
  await roller.notation.fill("3d6+");
  await roller.button("Roll d4").click();
  await expect(roller.entries).toHaveCount(8);
  await expect(roller.notation).toHaveValue("3d6+");
});

test("a seed gives the command's totals and dice", async ({ page }) => {
  const roller = await open(page);
  for (const [seed, notation] of [
    ["42", "2d6+5"],
    ["18446744073709551615", "10d20!x3,5Rk4"],
    ["9007199254740993", "2x d6 & d4 +3 ; d10/4"],
  ]) {
    const results = command(seed, notation);
    await roller.seed.fill(seed);
    await roller.notation.fill(notation);
    await roller.button("Roll").click();
    await expect(roller.totals).toHaveText(results.map((result) => result.exact));
    await expect(roller.entries.first().getByRole("img")).toHaveText(
      diceOf(results).map((die) => die.exact),
    );
  }
});

test("an unseeded roll shows its seed, and a bad seed rolls nothing", async ({ page }) => {
  const roller = await open(page);
  const seeds = new Set();
  for (let count = 0; count < 2; count++) {
    await roller.roll("9d1000");
    const seed = await roller.tray.locator(".replay code").textContent();
    await expect(roller.totals).toHaveText(command(seed, "9d1000")[0].exact);
    seeds.add(seed);
  }
  expect(seeds.size).toBe(2);
  for (const [seed, cause] of [
    ["0x10", "whole number"],
    ["18446744073709551616", "from 0 to"],
  ]) {
    await roller.roll("d6", seed);
    await expect(roller.seed).toBeFocused();
    await expect(roller.seed).toHaveAccessibleDescription(new RegExp(cause));
  }
  await expect(roller.entries).toHaveCount(2);
});

test("without WebGL the tray has flat dice: further ones, dim ones, and a count of the rest", async ({
  page,
}) => {
  const roller = await open(page);
  await expect(roller.floor).toHaveAttribute("data-state", "flat");
  // Seed 42 draws 1, 3, 5, 6, 6, 5: the 1 is rerolled as a 6, which explodes twice.
  await roller.roll("3d6r!k2", 42);
  const pieces = roller.floor.locator(".piece");
  await expect(pieces).toHaveText(["1", "6", "6", "5", "3", "5"]);
  await expect(pieces.first()).toBeVisible();
  expect(await attributes(pieces, "data-wave")).toEqual(["0", "1", "2", "3", "0", "0"]);
  await expect(roller.floor.locator(".dimmed")).toHaveText(["1", "3"]);

  await roller.roll("500d6");
  await expect(pieces).toHaveCount(40);
  await expect(roller.tray).toContainText("and 460 more dice");
  await expect(roller.totals).toHaveText(command(42, "500d6")[0].exact);
});

test("errors are underlined as they are typed, with the hint", async ({ page }) => {
  const roller = await open(page);
  await roller.notation.fill("d4[🔥]+2d6");
  await expect(roller.note).toBeEmpty();
  await roller.notation.pressSequentially(" x 5");
  await expect(page.locator("mark")).toHaveText("x");
  await expect(roller.notation).toHaveAttribute("aria-invalid", "true");
  await expect(roller.note.locator(".hint")).toContainText("*");
  await roller.notation.press("Enter");

  await roller.roll("d6/(d1-1)");
  await expect(roller.note).toContainText("zero");
  await roller.roll("d1+9007199254740992");
  await expect(roller.note).toContainText("too large");
  await expect(roller.entries).toHaveCount(0);
});

test("variables get fields", async ({ page }) => {
  const roller = await open(page);
  const { field } = roller;
  await roller.roll("d20+@str+@constructor", 42);
  await expect(field("@str")).toBeFocused();
  await field("@str").fill("1,5");
  await expect(roller.note).toContainText('@str is refused: "1,5" is not a number');
  await field("@str").fill("-3");
  await field("@constructor").fill("10");
  await field("@constructor").press("Enter");
  await expect(roller.totals).toHaveText("9");
});

test("the empty box's suggestion and every example of the guide roll", async ({ page }) => {
  const roller = await open(page);
  await roller.roll("");
  await expect(roller.entries).toContainText(await roller.notation.getAttribute("placeholder"));
  await roller.notation.fill("@str");
  await roller.field("@str").fill("3");
  const examples = await page
    .getByRole("region", { name: "Notation guide" })
    .getByRole("list")
    .first()
    .getByRole("button")
    .all();
  expect(examples.length).toBeGreaterThan(5);
  for (const [index, example] of examples.entries()) {
    await example.click();
    await expect(roller.notation).toHaveValue(await example.locator("code").textContent());
    await expect(roller.entries).toHaveCount(index + 2);
  }
});
