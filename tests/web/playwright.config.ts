import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium";

export default defineConfig({
  outputDir: "../../build/browser-tests",
  forbidOnly: true,
  reporter: "list",
  // One browser that draws in software keeps two cores busy.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 40_000 },
  use: { launchOptions, offline: true, viewport: { width: 1024, height: 640 }, actionTimeout: 40_000 },
});
