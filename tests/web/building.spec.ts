import { freebody } from "./chromium";
import { expect, read, rowsOf, test, write } from "./driver";

test("an Atwood machine is built from nothing, saved, and still there after a reload", async ({
  app,
  page,
  context,
}) => {
  await app.open();
  await app.inspect("demo");
  await app.action("new").click();
  await app.action("add").click();
  await expect(app.action("add_pulley")).toBeVisible();
  await app.inspect("add");
  await app.action("add_pulley").click();
  await app.type("properties/left.mass", "3 m");
  await expect(page.getByRole("alert")).toContainText("mass");
  await app.inspect("refused");
  await app.type("properties/left.mass", "3");
  await app.type("properties/right.mass", "2 kg");
  await expect(app.title).toContainText("•");

  const later = await context.newPage();
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("2 kg");
  await later.goto(page.url());
  await later.getByRole("button", { name: "Carry on" }).click();
  await expect(later.getByRole("treeitem", { name: "left" })).toBeVisible();
  await later.close();

  const file = await app.download(async () => {
    await page.keyboard.press("Control+S");
    await page.getByLabel("File name").fill("atwood");
    await app.inspect("saving");
    await page.keyboard.press("Enter");
  });
  const [row] = rowsOf(freebody("run", file, "--at", "0.2", "--columns", "right.ay"));
  expect(Number(row?.["right.ay"])).toBeCloseTo((9.8 * (3 - 2)) / (3 + 2), 9);

  await page.reload();
  await expect(app.title).toHaveText("atwood.freebody");
  await app.tab("readings").click();
  await expect(app.reading("right.ay")).toHaveText("1.96 m/s²");
  await app.inspect("readings");

  await app.upload(app.action("open"), write("broken.freebody", '{"freebody": 2,\n"bodies": [}'));
  await expect(page.getByRole("dialog")).toContainText("line 2");
  await app.button("OK").click();
  await app.action("demo").click();
  await app.upload(app.action("open"), file);
  await expect(app.title).toHaveText("atwood.freebody");
  expect(read(await app.download(() => app.action("save").click()))).toBe(read(file));
});

test.describe("in the dark theme", () => {
  test.use({ colorScheme: "dark", permissions: ["clipboard-read", "clipboard-write"] });

  test("the keyboard alone edits, plays and reads the manual", async ({ app, page }) => {
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await app.open();
    await press("Control+K");
    await page.getByRole("combobox", { name: "Find an action" }).pressSequentially("sphere");
    await app.inspect("finder");
    await press("Enter");
    await expect(page.getByRole("log")).toContainText("selected");

    await page.getByRole("tree").press("F2");
    await page.getByLabel("New name").fill("<b>wax</b>");
    await press("Enter");
    await expect(page.getByRole("tree")).toBeFocused();
    await press("Control+C", "Control+V");
    await expect(page.getByRole("treeitem", { name: "<b>wax</b>" })).toHaveCount(2);
    await app.inspect("object");
    // With frames as slow as a busy Chromebook's, all three keys come before the next.
    await page.evaluate(() => {
      const prompt = window.requestAnimationFrame.bind(window);
      window.requestAnimationFrame = (draw) => {
        window.requestAnimationFrame = prompt;
        return window.setTimeout(() => prompt(draw), 1000);
      };
    });
    await press("Delete", "End", "x");
    await expect(page.getByRole("treeitem")).toHaveCount(4);

    await press("]");
    await expect(page.getByRole("log")).toContainText("blue touches slab");
    await press("F10");
    await expect(page.getByRole("tab", { name: "File" })).toBeFocused();
    await press("ArrowDown", "ArrowRight");
    await expect(app.action("undo")).toBeFocused();
    await app.inspect("menus");
    await press("Enter");
    await expect(page.getByRole("treeitem")).toHaveCount(5);

    await app.tab("parameters").press("Enter");
    await app.inspect("sliders");
    await app.tab("instruments").press("Space");
    await app.inspect("instruments");
    await press("?");
    await expect(page.getByRole("heading", { name: "Keys and mouse" })).toBeVisible();
    await app.inspect("manual");
    await press("Escape");
    await app.action("bug").press("Enter");
    await expect(page.getByRole("textbox", { name: "Report" })).toHaveValue(/What I did.*Chrome.*"freebody": 2/s);
    await app.inspect("bug");
  });
});

test("the Enter that types an angle with no unit does not also say which is meant", async ({ app, page }) => {
  await app.open();
  await app.action("new").click();
  await app.action("add").click();
  await app.action("add_pulley").click();
  await app.type("properties/left.mass", "tan(0.3)");
  await expect(page.getByRole("dialog")).toContainText("degrees or radians");
  await app.button("Radians").click();
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("tan(0.3 rad)");
});

test("Solve finds the mass that gives an Atwood machine an acceleration", async ({ app }) => {
  await app.open();
  await app.action("new").click();
  await app.action("add").click();
  await app.action("add_pulley").click();
  await app.field("properties/right.mass.solve").click();
  await app.type("solve/result 1", "left.ay at 0.05");
  await app.type("solve/value 1", "g/2");
  await app.field("solve/run").click();
  // a = g (m₂ − m₁) / (m₁ + m₂), with m₁ = 1 kg.
  await expect(app.field("solve/solution 1")).toContainText("3 kg");
  await app.inspect("solve");
});

test("a tool says what to click over the picture, where there is room, and can be put down there", async ({
  app,
  page,
}) => {
  await app.open();
  await app.action("new").click();
  for (const thing of ["add_block_on_ramp", "add_wheel", "add_rope"]) {
    await app.action("add").click();
    await page.locator(`dialog [data-action="${thing}"]`).click();
  }
  await expect(page.locator(".floating-hint")).toContainText("Click the rope's first end");
  await app.inspect("rope-hint");
  await app.button("Cancel").click();
  await expect(page.locator(".floating-hint")).toBeHidden();
});
