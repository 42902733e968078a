import { defineConfig } from "@playwright/test";
import tests from "../../tests/web/playwright.config";

export default defineConfig(tests, {
  testDir: ".",
  use: { viewport: { width: 1100, height: 620 }, contextOptions: { reducedMotion: "reduce" } },
});
