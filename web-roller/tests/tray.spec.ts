import { attributes, command, diceOf, expect, open, test } from "./support";

/** What each solid shows at rest, as the scene's own geometry reads. */
async function uppermost(roller) {
  await expect(roller.floor).toHaveAttribute("data-state", "resting");
  return attributes(roller.floor.locator(".piece"), "data-uppermost");
}

const facesOf = (results) => diceOf(results).flatMap((die) => die.faces.map((face) => face.exact));

/** Counts draws, and lets the test hold back animation frames. */
function watchFrames() {
  const [request, clear] = [window.requestAnimationFrame, WebGL2RenderingContext.prototype.clear];
  window.draws = 0;
  window.requestAnimationFrame = (callback) =>
    request((now) => (window.isHeld ? (window.held = callback) : callback(now)));
  WebGL2RenderingContext.prototype.clear = function (mask) {
    window.draws++;
    clear.call(this, mask);
  };
}

test("every face of every kind of die comes to rest uppermost when it is rolled", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const roller = await open(page);
  for (const sides of [4, 6, 8, 10, 12, 20]) {
    const unseen = new Set(Array.from({ length: sides }, (_, index) => String(index + 1)));
    for (let seed = 1; unseen.size > 0; seed++) {
      const notation = `${2 * sides}d${sides}`;
      const faces = facesOf(command(seed, notation));
      if (!faces.some((face) => unseen.has(face))) continue;
      await roller.roll(notation, seed);
      expect(await uppermost(roller)).toEqual(faces);
      for (const face of faces) unseen.delete(face);
    }
  }

  // The fifth of these is 100, and the first is below 10.
  await roller.roll("5d%", 42);
  expect(await uppermost(roller)).toEqual(["00", "9", "30", "8", "60", "9", "90", "3", "00", "0"]);

  await roller.roll("d7+2dF+d1000", 42);
  expect(await uppermost(roller)).toEqual(facesOf(command(42, "d7+2dF+d1000")));
  expect(await attributes(roller.floor.locator(".flat-die"), "data-kind")).toEqual(
    Array(4).fill("token"),
  );
});

test("the result is there before the dice move, and drawing stops when they do", async ({
  page,
}) => {
  await page.addInitScript(watchFrames);
  const roller = await open(page);
  await uppermost(roller);

  const notation = "d4+d8+d10+d12+d20+3d6r<5!k2";
  await page.evaluate(() => (window.isHeld = true));
  await roller.roll(notation, 42);
  await expect(roller.totals).toHaveText(command(42, notation)[0].exact);
  await expect(roller.entries).toHaveCount(1);
  await expect(roller.floor).toHaveAttribute("data-state", "tumbling");

  await page.waitForFunction(() => window.held, null, { polling: 50 });
  await page.evaluate(() => {
    [window.isHeld, window.draws] = [false, 0];
    requestAnimationFrame(window.held);
  });
  expect(await uppermost(roller)).toEqual(facesOf(command(42, notation)));
  const [atRest, later] = await page.evaluate(async () => {
    const before = window.draws;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return [before, window.draws];
  });
  expect(atRest).toBeGreaterThan(1);
  expect(later).toBe(atRest);
});

test("with reduced motion the dice are drawn once, at rest, and dropped ones are dim", async ({
  page,
}) => {
  await page.addInitScript(watchFrames);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const roller = await open(page);
  await roller.roll("2d6", 42);
  await uppermost(roller);

  /** The share of the tray's pixels that are as bright as the ivory of a d6. */
  const ivory = async () =>
    page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const reds = context
          .getImageData(0, 0, image.width, image.height)
          .data.filter((_, i) => i % 4 === 0);
        return reds.filter((red) => red > 190).length / reds.length;
      },
      (await roller.floor.screenshot()).toString("base64"),
    );
  const both = await ivory();
  expect(both).toBeGreaterThan(0.02);

  await page.evaluate(() => (window.draws = 0));
  await roller.roll("2d6k1");
  expect(await uppermost(roller)).toEqual(["1", "3"]);
  expect(await page.evaluate(() => [window.draws, document.getAnimations().length])).toEqual([
    1, 0,
  ]);
  expect((await ivory()) / both).toBeCloseTo(0.5, 0.5);

  // A graphics driver may take the context away at any time.
  await page.evaluate(() =>
    document
      .querySelector("canvas")
      .getContext("webgl2")
      .getExtension("WEBGL_lose_context")
      .loseContext(),
  );
  await expect(roller.floor).toHaveText("13", { useInnerText: false });
  await expect(roller.floor.locator(".piece").first()).toBeVisible();
});

test("the dice on show explain the total", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const roller = await open(page);
  const tags = roller.floor.locator(".tag");

  // Each die is worth what its tag says or, if it has none, the face that stands.
  for (const notation of ["100d20!x3,5Rk10", "d20-d4", "4d8min4", "3d%", "3d6!p-2dF", "60d6!k30"]) {
    await roller.roll(notation, 42);
    await uppermost(roller);
    const worths = await roller.floor
      .locator(".thrown")
      .evaluateAll((dice) =>
        dice.map(
          (die) =>
            die.querySelector(".tag")?.textContent ??
            die.querySelector(".piece:not(.dimmed)").dataset.uppermost,
        ),
      );
    const sum = worths.reduce(
      (sum, text) => sum + Number(text.replace("−", "-").replace(/[=→]/, "")),
      0,
    );
    expect(sum, notation).toBe(command(42, notation)[0].total);
  }
  await expect(roller.tray).toContainText("and 30 dice that do not count");

  await roller.roll("6d10>=8f1");
  expect(await uppermost(roller)).toEqual(["1", "4", "7", "10", "10", "8"]);
  expect(await attributes(tags, "data-verdict")).toEqual([
    "failure",
    "success",
    "success",
    "success",
  ]);
  await expect(tags.first()).toBeVisible();

  await roller.roll("{3d6,3d6}>=10");
  await expect(tags).toHaveText(["= 9", "= 17"]);
  expect(await attributes(tags, "data-verdict")).toEqual([null, "success"]);

  await roller.roll("6x4d6k3");
  const results = command(42, "6x4d6k3");
  await expect(roller.floor.locator(".heap-total")).toHaveText(results.map(({ exact }) => exact));
  for (const heap of await roller.floor.locator(".heap").all())
    await expect(heap.locator(".piece")).toHaveCount(4);
});
