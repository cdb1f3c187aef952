// The tray and the history mark the part that each die played.

import { command, expect, open, test } from "./support";

/** Each die or counted entry that is on show: what is written on it, and how it is marked. */
const marksIn = (clusters) =>
  clusters.evaluateAll((nodes) =>
    nodes.map((node) => {
      const has = (selector) => node.querySelector(selector) !== null;
      const faces = [...node.querySelectorAll(".flat-die")].map((die) => die.textContent);
      return [
        node.textContent.includes("−") && "−",
        has(".dimmed") ? `(${faces.join()})` : faces.join(),
        has("[data-verdict=success], [data-mark=success]") && "✓",
        has("[data-verdict=failure], [data-mark=close]") && "✗",
        has("[data-decides=true], [data-mark=decides]") && "?",
      ]
        .filter(Boolean)
        .join("");
    }),
  );

test("the tray and the history mark the part that each die played", async ({ page }) => {
  const roller = await open(page);
  for (const [notation, total, marks] of [
    ["30 - (if d20+15 >= 13 then d8+3 else 0)", "23", "2? −4"],
    ["30 - (if d20+5 >= 13 then d8+3 else 0)", "30", "2?"],
    ["30 - (d4)d6", "27", "1? −3"],
    ["count(6d6>=5)", "4", "(1) (3) 5✓ 6✓ 6✓ 5✓"],
    ["sum_highest(4d6,3)", "14", "(1) 3 5 6"],
    ["9 - count(3d6>=5)", "8", "(1) (3) −5✓"],
    ["3d6>=5f1", "0", "1✗ (3) 5✓"],
    ["let @d = 2d6 in 9 - @d", "5", "−1 −3"],
    ["{2d6,2d6}>=7", "1", "(1,3) 5,6✓"],
    ["count({(2d6),(2d6)}>=7)", "1", "(1) (3) 5,6✓"],
    ['table(2d6, ..6: "miss", 7..: "hit")', "miss", "1 3"],
  ]) {
    await roller.roll(notation, 42);
    await expect(roller.totals).toHaveText(total);
    for (const place of [
      roller.floor.locator(".thrown"),
      roller.entries.first().locator(".cluster"),
    ]) {
      expect((await marksIn(place)).join(" "), notation).toBe(marks);
    }
  }
});

test("a die's part is told in words", async ({ page }) => {
  const roller = await open(page);
  await roller.roll("30 - (d4)d6 + count(2d6>=6)", 42);
  await expect(roller.floor.getByText("decides")).toBeVisible();
  for (const [index, words] of [
    /^d4: 1, .*decides$/,
    "d6: 3, subtracted",
    "d6: 5, not used",
    /^d6: 6, .*counts for the total$/,
  ].entries()) {
    await expect(roller.entries.getByRole("img").nth(index)).toHaveAccessibleName(words);
  }
});

test("in a full tray, the dice that a reader passed over give way", async ({ page }) => {
  const roller = await open(page);
  const notation = "sum_highest(60d20, 3)";
  await roller.roll(notation, 42);
  await expect(roller.tray).toContainText("and 57 dice that do not count");
  const faces = await roller.floor.locator(".piece").allTextContents();
  expect(faces.reduce((sum, face) => sum + Number(face), 0)).toBe(command(42, notation)[0].total);
});
