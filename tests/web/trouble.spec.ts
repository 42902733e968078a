import { pathToFileURL } from "node:url";
import { pageFile } from "./chromium";
import { expect, test } from "./driver";

test("with storage refused it says so and works, and a lost context comes back as it was", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await app.open();
  await expect(page.getByRole("alert")).toContainText("store nothing");
  await app.inspect("no-storage");
  await app.button("Close this warning").click();
  await app.action("wire").click();
  await app.type("scene/title", "Kept");
  await expect(app.title).toContainText("Kept");
  await expect(page.getByRole("alert")).toContainText("Your work cannot be kept");
  await app.button("Close this warning").click();
  await expect(page.getByRole("slider", { name: "Time" }).getByTitle(/touches wall/)).toBeAttached();

  const before = await app.scene.screenshot();
  const switcher = await app.scene.evaluateHandle((canvas: HTMLCanvasElement) =>
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
  );
  await switcher.evaluate((context) => context?.loseContext());
  await expect(page.getByRole("alert")).toContainText("Nothing is lost");
  await switcher.evaluate((context) => context?.restoreContext());
  await expect.poll(async () => (await app.scene.screenshot()).equals(before)).toBe(true);
  await expect(app.action("undo")).toBeEnabled();
});

test("damaged stars are set aside, never written over", async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem("freebody.stars", "{torn"));
  await app.open();
  await expect(page.getByRole("status")).toContainText("set aside");
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  expect(stored).toMatch(/"freebody\.stars\.damaged":"\{torn"/);
});

test("with no WebGL2 there is a plain message", async ({ app, page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(pathToFileURL(pageFile).href);
  await expect(page.getByRole("status")).toContainText("needs WebGL2");
  await app.inspect("no-webgl");
});
