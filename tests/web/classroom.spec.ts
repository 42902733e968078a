import { freebody } from "./chromium";
import { chromebook, expect, numberIn, read, rowsOf, test } from "./driver";

test.use({ ...chromebook, permissions: ["clipboard-read", "clipboard-write"] });

test("an assignment is set, answered and marked on a slow Chromebook", async ({ app, page, context }) => {
  const session = await context.newCDPSession(page);
  const slowDown = () => session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await slowDown();
  await app.open({ scene: "labs/atwood" });
  await app.action("assignments").click();
  await app.field("assignments/hide m2").check();
  await app.type("assignments/min m2", "1.2");
  await app.field("assignments/show acceleration").check();
  await app.inspect("setting");
  const file = await app.download(() => app.field("assignments/page").click());

  await app.open({ file });
  await slowDown();
  await expect(app.field("lesson/value m2")).toBeHidden();
  await app.showTab("readings");
  let codes = "";
  for (const [student, error] of [
    ["Ada", 1],
    ["Bo", 1.2],
  ] as const) {
    const [own] = rowsOf(freebody("run", file, "--student", student, "--at", "0", "--columns", "blue.ay"));
    await app.type("lesson/student", student);
    await expect(app.reading("blue.ay")).toHaveText(`${Number(own?.["blue.ay"]).toPrecision(3)} m/s²`);
    const a = await numberIn(app.reading("blue.ay"));
    await app.type("lesson/answer m2", ((error * (9.8 + a)) / (9.8 - a)).toFixed(3)); // against 1 kg
    await app.field("lesson/copy code").click();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain(`${student}: `);
    codes += `${await copied()}\n`;
  }
  await expect(app.field("readings/table")).not.toContainText(/\.F\.|energy/);

  await app.action("assignments").click();
  await app
    .field("assignments/codes")
    .fill(`${codes}Dear teacher, I could not find where the code was, so here is 1.5`);
  await expect(app.field("assignments/note 1")).toContainText("Line 3, not marked");
  await app.inspect("marking");
  await app.field("assignments/codes").fill(codes);
  await expect(app.field("assignments/summary")).toHaveText("Marked: 2. All right: 1.");
  const marks = rowsOf(read(await app.download(() => app.field("assignments/save marks").click())));
  expect(marks.map(({ student, score }) => [student, score])).toEqual([
    ["Ada", "1"],
    ["Bo", "0"],
  ]);
});

test("a student types their name at once, reaches the answer in one click, and loses nothing to the next", async ({
  app,
  page,
}) => {
  const [scene, file] = [test.info().outputPath("set.freebody"), test.info().outputPath("set.html")];
  freebody("assign", "labs/projectile", "--hide", "v0", "-o", scene);
  freebody("export", scene, "-o", file);
  await app.open({ file });
  const [name, answer] = [app.field("lesson/student"), app.field("lesson/answer v0")];
  await expect(name).toBeFocused();
  await app.inspect("nameless");
  await app.scene.focus();
  const place = await answer.boundingBox();
  await page.keyboard.type("Ada Ride");
  await answer.click();
  await page.keyboard.type("12\n");
  await expect(app.field("lesson/code")).toContainText("Ada Ride: ");
  expect(await answer.boundingBox()).toEqual(place);

  await name.fill("Bo");
  await answer.click();
  await expect(answer).toHaveValue("");
  await page.keyboard.type("9\n");
  await expect(app.field("lesson/code")).toContainText("Bo: ");
  await app.inspect("next-student");
  await page.reload();
  await app.type("lesson/student", "Ada Ride");
  await expect(answer).toHaveValue("12");
  await app.find("Your work");
  await expect(page.getByRole("heading", { name: /assignment of/ })).toHaveText([/Ada Ride|Bo/, /Ada Ride|Bo/]);
  await expect(page.getByText(/Last changed \d{4}-\d\d-\d\d \d\d:\d\d\./)).toHaveCount(2);
  await app.inspect("students-work");
});
