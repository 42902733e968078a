import { expect, numberIn, test } from "./driver";

// Software draws the island slowly, and a paused one takes each key's whole effect at once.
test.use({ reducedMotion: "reduce" });

test("every key of the island does its work", async ({ app, page }) => {
  await app.open();
  await app.action("island").click();
  await expect(app.field("island/night")).toBeVisible();
  await expect(app.action("play"), "nothing moves by itself").toHaveText("Play");
  await app.tab("readings").click();
  await app.inspect("island");

  const press = async (key: string, readings: Record<string, number>) => {
    await page.keyboard.press(key);
    for (const [name, value] of Object.entries(readings)) {
      await expect.poll(() => numberIn(app.reading(`sky.${name}`)), `${key}: sky.${name}`).toBe(value);
    }
  };
  await press("1", { season: 1, clouds: 5 });
  await press("c", { clouds: 6 });
  await press("l", { clouds: 0 });
  await press("q", { rain: 1 });
  await press("e", { snow: 1 });
  await press("2", { season: 2, clouds: 0, rain: 0, snow: 0 });
  await press("x", { holiday: 0 });
  await expect(page.getByRole("status")).toContainText(/winter/i);
  await press("3", { season: 3, clouds: 15, rain: 1 });
  await press("4", { season: 4, clouds: 35, snow: 1, frozen: 1 });
  await press("n", { night: 1, sunlight: 0 });
  await press("x", { holiday: 1, music: 1 });
  await press("Enter", { holiday: 1, music: 0 });
  await app.inspect("island-holidays");

  for (const [on, off, button] of [
    ["r", "Shift+R", "turn_island"],
    ["v", "v", "fountain_view"],
    ["k", "k", "colliders"],
  ] as const) {
    await page.keyboard.press(on);
    await expect(app.field(`island/${button}`)).toHaveAttribute("aria-pressed", "true");
    await page.keyboard.press(off);
    await expect(app.field(`island/${button}`)).not.toHaveAttribute("aria-pressed", "true");
  }
});
