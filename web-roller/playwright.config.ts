import { defineConfig } from "@playwright/test";

const chromium = (...args) => ({ launchOptions: { executablePath: process.env.CHROMIUM, args } });

const WITH_WEBGL = ["tray.spec.ts", "pointer.spec.ts"];

// `cargo xtask test web` builds the site, and sets CHROMIUM and DICE_COMMAND.
export default defineConfig({
  testDir: "tests",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: { viewport: { width: 1280, height: 800 } },
  projects: [
    // WebGL in software is slow, so it is on only for the tests that look at it or point over it.
    {
      name: "flat",
      testIgnore: WITH_WEBGL,
      use: chromium("--disable-3d-apis", "--disable-gpu"),
    },
    {
      name: "webgl",
      testMatch: WITH_WEBGL,
      use: chromium(
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-gpu-compositing",
      ),
    },
  ],
});
