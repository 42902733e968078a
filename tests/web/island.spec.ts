import { readFileSync } from "node:fs";
import { freebody } from "./chromium";
import { expect, numberIn, test } from "./driver";

// Software draws the island slowly, and a paused one takes each key's whole effect at once.
test.use({ contextOptions: { reducedMotion: "reduce" } });

test("every key of the island does its work", async ({ app, page }) => {
  await app.open();
  await app.action("island").click();
  await expect(app.field("island/night")).toBeVisible();
  await expect(app.action("play"), "nothing moves by itself").toHaveAccessibleName("Play");
  await app.showTab("readings");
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

  const rising = () => numberIn(app.reading("ball.vy"));
  expect(await rising()).toBeLessThanOrEqual(0);
  await page.keyboard.press("Shift+B");
  await expect.poll(rising).toBeGreaterThan(0);
});

/** In the browser: the mean difference of two PNG files' colours, as a share of the most that it could be. */
async function differenceOf(files: number[][]): Promise<number> {
  const pixelsOf = async (bytes: number[]) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context?.drawImage(picture, 0, 0);
    return context?.getImageData(0, 0, picture.width, picture.height).data ?? new Uint8ClampedArray();
  };
  const [a, b] = await Promise.all(files.map(pixelsOf));
  const sum = a?.reduce((total, value, i) => total + Math.abs(value - (b?.[i] ?? NaN)), 0) ?? NaN;
  return sum / (0.75 * 255 * (a?.length ?? 0));
}

for (const keys of ["3", "4,n,x"]) {
  test(`exported with the keys ${keys}, the island looks as it does natively`, async ({ app, page }) => {
    const [file, picture] = [test.info().outputPath("island.html"), test.info().outputPath("island.png")];
    freebody("export", "island", "--keys", keys, "-o", file);
    await app.open({ file });
    await app.find("Menu"); // the panel would lie over the picture
    await expect(app.field("island/night")).toBeHidden();
    await app.placeOf("ball");
    const shown = await app.scene.screenshot();
    freebody(
      "render",
      "island",
      "--keys",
      keys,
      "--size",
      `${shown.readUInt32BE(16)}x${shown.readUInt32BE(20)}`,
      "-o",
      picture,
    );
    expect(await page.evaluate(differenceOf, [[...shown], [...readFileSync(picture)]])).toBeLessThan(0.02);
  });
}
