// Whatever a person has made is there when they come back to it.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { freebody, pageFile } from "./chromium";
import { Driver, expect, read, test } from "./driver";

// Software draws the island slowly, and this leaves it paused.
test.use({ contextOptions: { reducedMotion: "reduce" } });

interface Mode {
  title: RegExp;
  visit(app: Driver): Promise<void>;
  work(app: Driver): Promise<void>;
  check(app: Driver): Promise<void>;
}

const modes: Mode[] = [
  {
    title: /Mine/,
    visit: (app) => app.find("Demo"),
    work: (app) => app.type("scene/title", "Mine"),
    check: (app) => expect(app.field("scene/title")).toHaveValue("Mine"),
  },
  {
    title: /Atwood/,
    async visit(app) {
      await app.find("Labs");
      await app.field("gallery/search").fill("atwood");
      await app.field("gallery/labs/atwood").click();
    },
    async work(app) {
      await app.field("lesson/prediction").fill("Between the weights");
      await app.type("lesson/value m2", "1.75 kg");
    },
    async check(app) {
      await expect(app.field("lesson/prediction")).toHaveValue("Between the weights");
      await expect(app.field("lesson/value m2")).toHaveValue("1.75 kg");
    },
  },
  {
    title: /First shot/,
    async visit(app) {
      await app.find("Puzzles");
      await app.field("levels/puzzles/01-first-shot 0").click();
    },
    work: (app) => app.type("level/value speed", "7.25"),
    check: (app) => expect(app.field("level/value speed")).toHaveValue("7.25"),
  },
  {
    title: /island/,
    visit: (app) => app.find("Island"),
    async work(app) {
      await app.find("Lab report");
      await app.field("report/conclusion").fill("Snow falls slowly");
      await app.button("Close").click();
    },
    async check(app) {
      await app.find("Lab report");
      await expect(app.field("report/conclusion")).toHaveValue("Snow falls slowly");
      await app.button("Close").click();
    },
  },
];

test("from each mode to each other and back, with a reload between, all the work is there", async ({ app, page }) => {
  test.slow();
  const arrive = async (mode: Mode) => {
    await expect(app.title).toHaveText(mode.title);
    await mode.check(app);
  };
  await app.open();
  for (const mode of modes) {
    await mode.visit(app);
    await mode.work(app);
  }
  // Each pair is crossed one way by going there, and the other by Back.
  for (const [i, from] of modes.entries()) {
    await from.visit(app);
    for (const to of modes.slice(i + 1)) {
      await to.visit(app);
      await arrive(to);
      await page.reload();
      await arrive(to);
      await app.action("back").click();
      await arrive(from);
    }
  }
  await app.find("Your work");
  await expect(page.getByRole("button", { name: "Open", exact: true })).toHaveCount(3);
  await app.inspect("your-work");
});

test("a sketch and a half-typed value outlive a reload, and only their owner discards them", async ({ app, page }) => {
  await app.open({ scene: "labs/two-carts" });
  const chart = app.field("lesson/chart/1");
  const box = (await chart.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  await page.mouse.move(box.x + 0.4 * box.width, box.y + 0.6 * box.height);
  await page.mouse.down();
  await page.mouse.move(box.x + 0.7 * box.width, box.y + 0.4 * box.height, { steps: 3 });
  await page.mouse.up();
  await expect(chart).toContainText("prediction");
  await app.field("lesson/value v").fill("1.05 m/s");

  await page.reload();
  await expect(chart).toContainText("prediction");
  await expect(app.field("lesson/value v")).toHaveValue("1.05 m/s");
  await app.find("Start afresh");
  await app.button("Discard").click();
  await expect(app.field("lesson/value v")).not.toHaveValue("1.05 m/s");
});

test("a lab leads back to the assignment that the page opened on, in a later visit too", async ({ app, context }) => {
  const [scene, file] = [test.info().outputPath("set.freebody"), test.info().outputPath("set.html")];
  freebody("assign", "labs/atwood", "--hide", "m2=1.2:2", "-o", scene);
  freebody("export", scene, "-o", file);
  await app.open({ file });
  await app.type("lesson/student", "Ada");
  await app.type("lesson/answer m2", "1.5");
  await app.find("Demo");
  await app.action("back").click();
  await expect(app.field("lesson/answer m2")).toHaveValue("1.5");

  const later = new Driver(await context.newPage());
  await later.open({ file });
  await expect(later.field("lesson/code")).toContainText("Ada: ");
});

test("the browser's Back closes what is open, goes back a scene, and only then leaves", async ({ app, page }) => {
  await app.open({ scene: "labs/atwood" });
  await app.find("Demo");
  await app.action("labs").click();
  await expect(app.field("gallery/search")).toBeVisible();
  await page.goBack();
  await expect(app.field("gallery/search")).toBeHidden();
  await page.reload();
  await expect(app.action("back")).toBeVisible();
  await page.goBack();
  await expect(app.title).toHaveText(/Atwood/);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("what the first release kept in the browser is all there", async ({ app, page }) => {
  const stored = JSON.parse(read("tests/formats/1/browser_storage.json")) as Record<string, string>;
  await page.addInitScript((all) => Object.assign(localStorage, all), stored);
  await app.open({ scene: "labs/atwood" });
  await expect(app.field("lesson/prediction")).toHaveValue("Between the two weights");
  await app.showTab("data");
  await expect(app.field("data/result")).toHaveText("slope = 1.40 ± 0.14 cm/s");
});

const framed = test.extend({
  offline: false,
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  baseURL: async ({}, use) => {
    const course = `<link rel="icon" href="data:,"><iframe src="page" width="1000" height="600"
      sandbox="allow-scripts allow-same-origin"></iframe>`;
    const server = createServer((request, response) => {
      response.setHeader("Content-Type", "text/html");
      response.end(request.url === "/page" ? readFileSync(pageFile) : course);
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    server.close();
  },
});

framed("in a frame that may not download, Save claims nothing and loses nothing", async ({ context }) => {
  const first = await context.newPage();
  await first.goto("course");
  const frame = first.frameLocator("iframe");
  await frame.locator('[data-action="new"]').click();
  await frame.locator('[data-action="add"]').click();
  await frame.locator('dialog [data-action="add_box"]').click();
  await frame.locator('[data-action="save"]').click();
  await frame.getByRole("dialog").getByRole("textbox").press("Enter");
  await expect(frame.getByRole("status")).toContainText("may not download");
  await expect(frame.getByRole("status")).not.toContainText("Saved");
  await first.reload();
  await expect(frame.getByRole("treeitem")).toHaveText(["box"]);

  const later = await context.newPage();
  await later.goto("course");
  await later.frameLocator("iframe").getByRole("button", { name: "Carry on" }).click();
  await expect(later.frameLocator("iframe").getByRole("treeitem")).toHaveText(["box"]);
});
