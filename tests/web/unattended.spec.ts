// Whatever a press starts must run to its end with no further input. A race shows only now and then, so each is repeated.
import { expect, numberIn, test, write } from "./driver";

const times = 20;

test.use({ viewport: { width: 900, height: 520 } });

test("a shot flies to its verdict", async ({ app }) => {
  await app.open({ scene: "puzzles/01-first-shot" });
  for (let i = 0; i < times; i++) {
    // It lands as fast as it left, which tells this shot's verdict from the last one's.
    const speed = 2 + (i % 2);
    await app.type("level/value speed", String(speed));
    await app.field("level/fire").click();
    await expect(app.field("level/verdict")).toContainText(`short, arriving at ${speed} m/s`);
  }
});

test("a lab plays to its end", async ({ app, page }) => {
  await app.open({ scene: "labs/free-fall" });
  await app.type("lesson/value h", "2 m");
  const time = page.getByRole("slider", { name: "Time" });
  for (let i = 0; i < times; i++) {
    await app.action("reset").click();
    await expect(time).toHaveAttribute("aria-valuenow", "0");
    await app.action("play").click();
    await expect(time).toHaveAttribute("aria-valuenow", (await time.getAttribute("aria-valuemax")) ?? "");
    await expect(app.action("play")).toHaveText("Play");
  }
});

test("a sweep runs to its fit", async ({ app }) => {
  await app.open({ scene: "labs/pendulum" });
  await app.showTab("sweep");
  for (let i = 2; i < 2 + times; i++) {
    await app.type("lesson/value theta", `${i} deg`);
    await app.field("sweep/run").click();
    // The period is longer by θ²/16 + 11θ⁴/3072.
    const swing = (i * Math.PI) / 180;
    const g = 9.8 / (1 + swing ** 2 / 16 + (11 * swing ** 4) / 3072) ** 2;
    await expect.poll(() => numberIn(app.field("sweep/result"))).toBeCloseTo(g, 4);
    await expect(app.field("sweep/run")).toHaveText("Run the sweep");
  }
});

test("imported data is fitted", async ({ app }) => {
  await app.open();
  await app.showTab("data");
  for (let i = 1; i <= times; i++) {
    await app.upload(app.field("data/import"), write(`${i}.csv`, `t (s),x (m)\n1,${i}\n2,${2 * i}\n3,${3 * i}\n`));
    await expect(app.field("data/result")).toBeHidden();
    await app.field("data/fit").selectOption({ label: "linear fit" });
    await expect.poll(() => numberIn(app.field("data/result"))).toBe(i);
  }
});
