import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);

export default defineConfig({
  testDir: "tests",
  testMatch: process.env.SATCHEL_BENCH ? "*.bench.ts" : "*.test.ts",
  // ctest runs another group beside this one.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    locale: "en-GB",
    launchOptions: {
      executablePath,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"],
    },
  },
});
