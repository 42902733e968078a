// Each mode looks like what it is, on a Chromebook and on a phone, and a slip of the hand costs nothing.
import { readdirSync } from "node:fs";
import { freebody } from "./chromium";
import { chromebook, type Driver, expect, phone, test } from "./driver";
import { illegibleTexts } from "./legibility";

// Software draws the island slowly, and this leaves it paused.
test.use({ contextOptions: { reducedMotion: "reduce" } });

const labs = readdirSync("content/labs").map((file) => `labs/${file.replace(".freebody", "")}`);

/** Disabled ones count too, and so do those that are scrolled out of sight. */
function controlsOf(app: Driver) {
  return app.page.locator("button, input, select, textarea, a[href], [tabindex='0']").filter({ visible: true });
}

async function expectALesson(app: Driver, name: string, leastHeight: number): Promise<void> {
  await app.nextPicture();
  expect.soft(await controlsOf(app).count(), name).toBeLessThanOrEqual(25);
  expect.soft((await app.scene.boundingBox())?.height, name).toBeGreaterThan(leastHeight);
  const needed = app.page.locator(
    "[data-field='lesson/question'], [data-field='lesson/instructions'], [type=range], [data-action=play], [data-action=next_event]",
  );
  const lowest = await needed.evaluateAll((all) => Math.max(...all.map((each) => each.getBoundingClientRect().bottom)));
  expect.soft(lowest, name).toBeLessThanOrEqual(app.page.viewportSize()?.height ?? 0);
  await expect(app.action("next_event")).toBeVisible();
  expect.soft(await app.page.evaluate(illegibleTexts), name).toEqual([]);
}

for (const [device, options, leastHeight] of [
  ["Chromebook", chromebook, 540],
  ["phone", phone, 300],
] as const) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("every lab opens on its experiment, question, sliders and Play, with at most 25 controls", async ({
      app,
      page,
    }) => {
      test.slow();
      await app.open();
      for (const lab of labs) {
        const before = await app.title.innerText();
        await page.evaluate((id) => (location.hash = `open=${id}`), lab);
        await expect(app.title).not.toHaveText(before);
        await expect(app.action("back")).toBeVisible();
        await expect(page.locator("[data-field^='lesson/chart/']")).toBeAttached();
        await expectALesson(app, lab, leastHeight);
        const folder = process.env.FREEBODY_SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${device}-${lab.replace("/", "-")}.png` });
      }
    });

    test("so does an assignment", async ({ app }) => {
      const [scene, file] = [test.info().outputPath("set.freebody"), test.info().outputPath("set.html")];
      freebody("assign", "labs/collisions", "--hide", "m2=1.2:2", "-o", scene);
      freebody("export", scene, "-o", file);
      await app.open({ file });
      await expectALesson(app, "an assignment", leastHeight);
      await app.inspect(`${device}-assignment`);
    });

    test("each mode leads to the editor and back, to its tools, and to every place", async ({ app, page }) => {
      test.slow();
      const { width, height } = options.viewport;
      const modes = [
        ["labs/two-carts", "lesson", 0.4],
        ["puzzles/01-first-shot", "play_level", device === "phone" ? 0.5 : 0.9],
        ["island", "visit", device === "phone" ? 0.5 : 0.9],
      ] as const;
      for (const [scene, wayBack, share] of modes) {
        await app.open({ scene });
        await app.action("edit").click();
        await expect(app.action("add")).toBeEnabled();
        await app.inspect(`${device}-${wayBack}-editor`);
        await app.action(wayBack).click();
        await expect(app.action("edit")).toBeVisible();
        await expect(app.action("new")).toBeHidden();
        await app.nextPicture();
        const box = await app.scene.boundingBox();
        expect(((box?.width ?? 0) * (box?.height ?? 0)) / (width * height)).toBeGreaterThan(share);
        await app.inspect(`${device}-${wayBack}`);

        await app.action("more_tools").click();
        for (const tab of ["instruments", "graphs"]) {
          await app.tab(tab).click();
          await expect(page.locator(`[data-panel=${tab}]`)).toBeVisible();
          await app.inspect(`${device}-${wayBack}-${tab}`);
        }
        await app.action("more_tools").click();
        await expect(app.tab("instruments")).toBeHidden();

        await app.action("places").click();
        for (const place of ["labs", "puzzles", "island"]) await expect(app.action(place)).toBeInViewport();
        await app.action("your_work").click();
        await expect(app.field("your_work/about")).toBeVisible();
      }
    });

    test("the editor's panels cut no value short", async ({ app, page }) => {
      await app.open({ scene: "labs/terminal-speed" });
      await app.action("edit").click();
      for (const tab of ["scene", "parameters", "instruments", "sweep", "data", "readings", "properties"]) {
        await app.showTab(tab);
        await expect(page.locator(`[data-panel=${tab}]`)).toBeVisible();
        expect.soft(await page.evaluate(illegibleTexts), tab).toEqual([]);
      }
      await app.find("Select next");
      await app.showTab("properties");
      await expect(app.field("properties/name")).toBeVisible();
      await app.inspect(`${device}-properties`);
    });

    test("a slip spends no shot, nor does a drag that comes back to the ball", async ({ app, page }) => {
      await app.open({ scene: "puzzles/01-first-shot" });
      const ball = await app.placeOf("ball");
      const touch = await app.fingers();
      const drag = async (...offsets: number[]) => {
        const path = offsets.map((offset) => ({ x: ball.x + offset, y: ball.y - offset }));
        if (device === "phone") {
          await touch("touchStart", ball);
          for (const point of path) {
            await touch("touchMove", point);
            await app.nextPicture();
          }
          await touch("touchEnd");
        } else {
          await page.mouse.move(ball.x, ball.y);
          await page.mouse.down();
          for (const { x, y } of path) await page.mouse.move(x, y);
          await page.mouse.up();
        }
        await app.nextPicture();
      };
      for (const offsets of [[device === "phone" ? 12 : 8], [90, 3]]) {
        await drag(...offsets);
        await expect(app.field("level/retry")).toBeDisabled();
        await expect(app.field("level/value speed")).toHaveValue("6");
      }
      await drag(90);
      await expect(app.field("level/retry")).toBeEnabled();
    });
  });
}

test("Home resets the view from a slider, the timeline, a tab and the tree, but not from a text field", async ({
  app,
  page,
}) => {
  await app.open({ scene: "labs/atwood" });
  await app.action("edit").click();
  await app.showTab("lesson");
  const body = await page.getByRole("treeitem").nth(2).innerText();
  const home = await app.placeOf(body);
  const slider = app.field("lesson/slider m2");
  const stop = await slider.inputValue();
  const others = [slider, page.getByRole("slider", { name: "Time" }), app.tab("scene"), page.getByRole("tree")];
  for (const focused of [...others, app.field("lesson/value m2")]) {
    await app.scene.press("-");
    await app.scene.press("ArrowLeft");
    await focused.press("Home");
    const place = await app.placeOf(body);
    expect(place.x === home.x && place.y === home.y).toBe(others.includes(focused));
  }
  await expect(slider).toHaveValue(stop);
});

test("Backspace just after typing a value leaves the body, and after a click on it deletes it", async ({
  app,
  page,
}) => {
  await app.open();
  const row = page.getByRole("treeitem", { name: "red" });
  await row.click();
  await app.type("properties/mass", "22");
  await page.keyboard.press("Backspace");
  await expect(page.getByRole("status")).toContainText("To delete");
  await expect(row).toBeVisible();
  await row.click();
  await page.keyboard.press("Backspace");
  await expect(row).toBeHidden();
});

test("every lit toggle on the screen turns off when it is pressed", async ({ app, page }) => {
  test.slow();
  const pressTwice = async (selector: string) => {
    const toggle = page.locator(selector);
    if ((await toggle.getAttribute("aria-pressed")) !== "true") await toggle.click();
    await expect(toggle).toHaveAttribute("aria-pressed", "true");
    await toggle.click();
    await expect(toggle).not.toHaveAttribute("aria-pressed", "true");
  };
  await app.open();
  await page.getByRole("treeitem", { name: "red" }).click();
  await expect(app.action("follow")).toBeEnabled();
  const selectors = await page
    .locator("main [aria-pressed]:enabled")
    .evaluateAll((all) =>
      all.flatMap((each) =>
        ["data-action", "data-tab"].flatMap((key) =>
          each.hasAttribute(key) ? [`[${key}="${each.getAttribute(key)}"]`] : [],
        ),
      ),
    );
  expect(selectors).toEqual(
    expect.arrayContaining(['[data-action="move"]', '[data-action="top_view"]', '[data-tab="graphs"]']),
  );
  for (const selector of selectors) await pressTwice(selector);
  await expect(app.tab("properties")).toHaveRole("tab");

  await app.open({ scene: "puzzles/01-first-shot" });
  await expect(app.field("level/goal 1")).toHaveRole("radio");
  await app.open({ scene: "island" });
  await expect(app.field("island/summer")).toHaveRole("radio");
  await pressTwice('[data-field="island/turn_island"]');
});
