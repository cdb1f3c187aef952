import { expect, open, test } from "./support";

test("a note appears as you type, and its button writes the other meaning", async ({ page }) => {
  const roller = await open(page);
  await roller.notation.click();
  await page.keyboard.type("d4[🔥]; 3d6");
  await expect(roller.notes).toBeEmpty();
  await page.keyboard.type("x5; d66");
  await expect(roller.notes).toContainText("explodes on 5");
  await expect(page.locator(".underlined mark")).toHaveText("3d6x5");
  await expect(roller.notation).toHaveAttribute("aria-invalid", "false");

  await roller.button("Change to (d6*10+d6)").click();
  await roller.button("Change to 3d6*5").click();
  await expect(roller.notation).toHaveValue("d4[🔥]; 3d6*5; (d6*10+d6)");
  await expect(roller.notation).toBeFocused();
  await expect(roller.notes).toBeEmpty();
  await expect(roller.entries).toHaveCount(0);
});

test("a note does not stop a roll", async ({ page }) => {
  const roller = await open(page);
  await roller.notation.fill("d66");
  await roller.button("Roll").click();
  await expect(roller.entries).toHaveCount(1);
  await expect(roller.notes).toContainText("66 sides");
});

test("a line that can never roll says so before it is rolled", async ({ page }) => {
  const roller = await open(page);
  await roller.notation.fill("d6/0");
  await expect(roller.notes).toHaveText("This line can never be rolled: division by zero.");
  await expect(roller.notes.getByRole("button")).toHaveCount(0);
});

test("a label in a hint stays text", async ({ page }) => {
  const roller = await open(page);
  await roller.notation.fill("d8+3[<img src=x>]");
  await expect(page.getByText("(d8+3)[<img src=x>]")).toBeVisible();
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});
