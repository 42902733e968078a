import { readFileSync } from "node:fs";
import { pile } from "./chromium";
import { Driver, expect, numberIn, read, rowsOf, test, write } from "./driver";

const g = 9.8;

test("a lab's slider is changed, and it is played, fitted and downloaded", async ({ app, page }) => {
  await app.open();
  await app.action("labs").click();
  await app.field("gallery/search").fill("pendulum");
  await expect(app.field("gallery/labs/projectile")).toBeHidden();
  await app.field("gallery/labs/pendulum").scrollIntoViewIfNeeded();
  await expect(app.field("gallery/labs/pendulum").locator("canvas")).toBeVisible();
  await app.inspect("gallery");
  await app.field("gallery/labs/pendulum").click();

  await app.field("lesson/slider L").click({ position: { x: 2, y: 10 } });
  await expect(app.field("lesson/value L")).toHaveValue("0.2 m");
  await app.field("lesson/slider theta").click({ position: { x: 2, y: 10 } });
  await expect(app.field("lesson/value theta")).toHaveValue(/^2 ?°/);
  await app.action("play").click();
  await expect(app.field("lesson/derivation")).toBeVisible();
  await expect(page.getByRole("log")).toContainText("Paused at 3.14 s"); // 7π √(L / g)
  await app.inspect("lab");

  await app.showTab("graphs");
  const swing = (2 * Math.PI) / 180;
  const rows = rowsOf(read(await app.download(() => app.choose("graphs/export", "Numbers as a CSV file"))));
  expect(Number(rows[0]?.["bob.x"])).toBeCloseTo(0.2 * Math.sin(swing), 12);
  expect(Number(rows[60]?.["bob.x"])).toBeCloseTo(0.2 * Math.sin(swing) * Math.cos(Math.sqrt(g / 0.2)), 4);

  await app.showTab("sweep");
  await app.field("sweep/run").click();
  await expect(app.field("sweep/result")).toContainText("g = ");
  await expect(app.field("sweep/run")).toHaveText("Run the sweep");
  // A swing of θ lengthens the period by θ²/16.
  expect(await numberIn(app.field("sweep/result"))).toBeCloseTo(g / (1 + swing ** 2 / 16) ** 2, 5);
  await app.inspect("sweep");

  const png = readFileSync(await app.download(() => app.choose("sweep/export", "Picture as PNG")));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1600]);
  await app.showTab("graphs");
  await app.field("graphs/report").click();
  await app.inspect("report");
  const report = read(await app.download(() => app.field("report/save").click()));
  expect(report).toMatch(/<h1>Simple pendulum<\/h1>.*base64,iVBORw0/s);

  await app.showTab("data");
  await app.upload(app.field("data/import"), write("cart.csv", "t (s);x (cm)\n1;2\n2;3\n3;5\n4;6\n"));
  await app.field("data/fit").selectOption({ label: "linear fit" });
  await expect(app.field("data/result")).toHaveText("slope = 1.40 ± 0.14 cm/s");
  await app.inspect("data");
});

test("a student's words, data and sweep outlive a reload, and a closed tab", async ({ app, page, context }) => {
  await app.open({ scene: "labs/atwood" });
  await app.field("lesson/prediction").fill("Between the two weights");
  await app.action("report").click();
  await app.field("report/conclusion").fill("It was between them");
  await app.button("Close").click();
  await app.showTab("sweep");
  await app.field("sweep/run").click();
  await expect(app.field("sweep/result")).toContainText("g = 9.8 ");
  await expect(app.field("sweep/run")).toHaveText("Run the sweep");
  await app.showTab("data");
  await app.upload(app.field("data/import"), write("cart.csv", "t (s);x (cm)\n1;2,5\n2;3,5\n3;5,5\n4;6,5\n"));
  await app.field("data/fit").selectOption({ label: "linear fit" });

  await page.reload();
  await expect(app.field("data/result")).toHaveText("slope = 1.40 ± 0.14 cm/s");
  await expect(app.field("lesson/prediction")).toHaveValue("Between the two weights");
  await app.showTab("sweep");
  await expect(app.field("sweep/result")).toContainText("g = 9.8 ");

  const later = new Driver(await context.newPage());
  await later.open({ scene: "labs/atwood" });
  await later.showTab("graphs");
  await later.field("graphs/report").click();
  await expect(later.field("report/conclusion")).toHaveValue("It was between them");
});

test("a long sweep and a long run show their progress, and are stopped", async ({ app, page }) => {
  await app.open({ scene: "labs/pendulum" });
  await app.showTab("sweep");
  await app.type("sweep/step", "0.0002");
  await app.field("sweep/run").click();
  await expect.poll(async () => Number(await page.getByRole("progressbar").getAttribute("value"))).toBeGreaterThan(0);
  await app.field("sweep/run").filter({ hasText: "Stop" }).click();
  await expect(page.getByRole("progressbar")).toBeHidden();

  const endless = JSON.parse(pile(50, 1e6)) as { world: object };
  endless.world = { ...endless.world, sleep: false };
  await app.action("edit").click();
  await app.upload(app.action("open"), write("endless.freebody", JSON.stringify(endless)));
  await expect(app.title).toHaveText("endless.freebody");
  const time = page.getByRole("slider", { name: "Time" });
  await time.press("End");
  await expect(page.getByRole("progressbar", { name: "Working out the run" })).toBeVisible();
  await app.button("Stop here").click();
  await expect(time).toHaveAttribute("aria-busy", "false");
  expect(Number(await time.getAttribute("aria-valuenow"))).toBeLessThan(1e5);
});
