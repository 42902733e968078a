import { expect, phone, test, write } from "./driver";

test.use(phone);

test("a puzzle is won by touch, and its star outlives a reload", async ({ app, page }) => {
  await app.open();
  await app.action("puzzles").tap();
  await expect(app.field("levels/puzzles/01-first-shot 0").locator("canvas")).toBeVisible();
  await app.inspect("phone-levels");
  await app.field("levels/puzzles/01-first-shot 0").tap();
  await expect(app.field("level/value speed")).toHaveValue("6");

  await expect(page.getByText("Drag from the ball, and let go to fire")).toBeVisible();
  const size = await app.scene.boundingBox();

  // At 45° the range is v²/g, so 9.9 m/s goes the 10 m to the exit. The speed grows with the drag's length.
  const touch = await app.fingers();
  const ball = await app.placeOf("ball");
  const along = (pixels: number) => ({ x: ball.x + pixels, y: ball.y - pixels });
  await touch("touchStart", { x: ball.x - 12, y: ball.y + 12 });
  await touch("touchMove", along(100));
  await expect(app.field("level/value speed")).not.toHaveValue("6");
  expect(await app.scene.boundingBox(), "the picture stays still under the finger").toEqual(size);
  await touch("touchMove", along((100 * 9.9) / Number(await app.field("level/value speed").inputValue())));
  await touch("touchEnd");
  await expect(app.field("level/verdict")).toContainText("reached the exit");
  await expect(page.getByRole("log")).toContainText("reached the exit");
  await app.inspect("phone-won");

  await page.reload();
  await app.action("puzzles").tap();
  await expect(app.field("levels/puzzles/01-first-shot 1")).toHaveAttribute("title", /1 of 3/);
});

test("one tap fires after a prediction is typed", async ({ app, page }) => {
  await app.open({ scene: "puzzles/01-first-shot" });
  await app.field("level/goal 2").tap();
  await app.field("level/fire").tap();
  await expect(page.getByRole("status")).toHaveText("Type your prediction first.");
  await app.inspect("phone-message");
  const top = (await app.scene.boundingBox())?.y ?? 0;
  expect((await page.locator(".messages").boundingBox())?.y, "it leaves the clock in sight").toBeGreaterThan(top + 38);
  await app.field("level/prediction").tap();
  await page.keyboard.type("3");
  await app.field("level/fire").tap();
  await expect(app.field("level/verdict")).toBeVisible();
});

test("one finger turns the view and taps select, and two fingers pan and zoom", async ({ app }) => {
  await app.open();
  const touch = await app.fingers();
  const gap = async () => (await app.placeOf("wall")).x - (await app.placeOf("blue")).x;
  const red = await app.placeOf("red");

  const fingers = (spread: number, down: number) =>
    [-1, 1].map((side) => ({ x: red.x + side * spread, y: red.y + down }));
  const atFirst = await gap();
  await touch("touchStart", ...fingers(80, 0));
  await touch("touchMove", ...fingers(40, 50));
  await touch("touchEnd");
  expect((await gap()) / atFirst).toBeCloseTo(0.5, 1);
  expect((await app.placeOf("red")).y - red.y).toBeCloseTo(50, -1);

  // A drag of the picture's height is half a turn.
  const { y: top = 0, height = 0 } = (await app.scene.boundingBox()) ?? {};
  await touch("touchStart", { x: 20, y: top + 80 });
  await touch("touchMove", { x: 20 + height, y: top + 80 });
  await touch("touchEnd");
  expect(await gap()).toBeLessThan(-atFirst / 3);

  await touch("touchStart", await app.placeOf("red"));
  await touch("touchEnd");
  await expect(app.field("properties/name")).toHaveValue("red");
  await app.inspect("phone-object");
});

test("the sheet turns to what a menu brings up, and grows; a tool is put down without a key", async ({ app, page }) => {
  const choose = async (menu: string, action: string) => {
    await app.action("more").tap();
    await page.getByRole("tab", { name: menu }).tap();
    return app.action(action);
  };
  await app.open();
  await (await choose("Add", "add_spring")).tap();
  await expect(app.button("Cancel")).toBeVisible();
  await app.inspect("phone-tool");
  await app.button("Cancel").tap();
  await expect(app.button("Cancel")).toBeHidden();

  await app.upload(await choose("File", "import_data"), write("cart.csv", "t,x\n1,2\n2,3\n3,5\n"));
  await expect(app.tab("data")).toHaveAttribute("aria-pressed", "true");
  await expect(app.tab("data")).toBeInViewport();
  await app.button("Make the panel larger").tap();
  await expect(page.locator(".chart")).toBeInViewport({ ratio: 0.9 });
  await app.inspect("phone-data");

  await app.action("labs").tap();
  await app.inspect("phone-gallery");
  await app.field("gallery/labs/atwood").tap();
  await expect(app.field("lesson/prediction")).toBeVisible();
  await app.action("play").tap();
  await expect(app.field("lesson/derivation")).toBeAttached();
  await app.inspect("phone-lab");
});

test("a flight starts under a finger that holds an arrow", async ({ app, page }) => {
  await app.open({ scene: "puzzles/pilot-dock" });
  await expect(page.getByText("Steer with the arrows")).toBeVisible();
  const box = (await app.scene.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const touch = await app.fingers();
  await touch("touchStart", { x: box.x + box.width - 36, y: box.y + box.height - 67 });
  await expect(app.field("level/verdict")).toContainText("Too fast", { timeout: 30_000 });
  await touch("touchEnd");
});
