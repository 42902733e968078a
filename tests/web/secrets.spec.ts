// Nothing is given away. tests/classroom/secrets_test.cpp goes through more, without a browser.
import type { Page } from "@playwright/test";
import { chromebook, Driver, expect, read, rowsOf, test } from "./driver";

test.use(chromebook);

/** With what is in its fields, tooltips and labels. A chart's coordinates are no readings. */
function allTextOf(page: Page): Promise<string> {
  return page.evaluate(() =>
    [...document.querySelectorAll("#app *:not(svg *), #app text, dialog")]
      .flatMap((element) => [
        element.children.length === 0 ? element.textContent : "",
        element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement ? element.value : "",
        ...[...element.attributes].filter(({ name }) => name !== "style").map(({ value }) => value),
      ])
      .join("\n"),
  );
}

/** Those that are `value`, or a power of ten times it, to five figures. */
function numbersLike(value: number, text: string): string[] {
  const figures = (number: number) => number.toExponential(4).split("e")[0];
  return (text.match(/\d+\.?\d*/g) ?? []).filter((number) => figures(Number(number)) === figures(value));
}

test("a student can neither mark nor get a hidden value shown, and the teacher can", async ({ app, browser }) => {
  await app.open({ scene: "labs/atwood" });
  await app.find("Assignments");
  await app.field("assignments/hide m2").check();
  // One value for all, since a random one would now and then equal some reading.
  await app.type("assignments/min m2", "1.7313");
  await app.type("assignments/max m2", "1.7313");
  await app.field("assignments/locked").uncheck();
  const file = await app.download(() => app.field("assignments/page").click());

  const elsewhere = await browser.newContext({ ...chromebook, offline: true });
  const student = new Driver(await elsewhere.newPage());
  const { page } = student;
  await student.open({ file });
  await student.type("lesson/student", "Ada");
  await student.type("lesson/answer m2", "1.5");
  const code = /Ada: \S+/.exec(await student.field("lesson/code").innerText())?.[0] ?? "";
  await expect(page.getByRole("button", { name: /mark/i })).toHaveCount(0);

  let seen = "";
  const tried = new Set(["lesson/student"]);
  const typeEverywhere = async () => {
    const entries = page.locator("input[data-field]:is([type=text], :not([type])):enabled:visible");
    for (const id of await entries.evaluateAll((all) => all.map((each) => each.dataset.field ?? ""))) {
      if (tried.has(id) || !(await student.field(id).isVisible())) continue;
      tried.add(id);
      await student.type(id, id === "sweep/measure" ? "m2 at 0" : "10*m2");
      seen += await allTextOf(page);
    }
  };
  await typeEverywhere();
  expect(seen).toContain('"m2" is hidden in this assignment');
  await student.find("Edit");
  await page.getByRole("treeitem", { name: "red" }).click();
  for (const tab of ["properties", "scene", "parameters", "instruments", "sweep", "readings", "graphs"]) {
    await student.showTab(tab);
    await typeEverywhere();
  }
  expect(tried.size).toBeGreaterThan(20);

  seen += read(await student.download(() => student.choose("graphs/export", "Numbers as a CSV file…")));
  await student.find("Lab report");
  const report = read(await student.download(() => student.field("report/save").click()));
  expect(report).toContain(code);
  seen += report.replace(/<svg.*?<\/svg>|src="[^"]*"/gs, "");
  await student.find("Assignments");
  await expect(student.field("assignments/password")).toBeVisible();
  await expect(student.field("assignments/codes")).toBeHidden();
  await student.inspect("no-key");

  await app.page.reload();
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.find("Open…")]);
  await chooser.setFiles(file);
  await app.button("Mark the codes…").click();
  await app.field("assignments/codes").fill(code);
  const [marked] = rowsOf(read(await app.download(() => app.field("assignments/save marks").click())));
  const truth = Number(marked?.["m2 true"]);
  expect(numbersLike(truth, await allTextOf(app.page))).not.toEqual([]);
  expect(numbersLike(truth, seen)).toEqual([]);

  await app.field("assignments/show key").click();
  const key = /\w{5}(-\w{5}){3}/.exec(await app.page.getByText("Your teacher's key is").innerText())?.[0] ?? "";
  await app.inspect("key");
  await student.type("assignments/password", key);
  await expect(student.field("assignments/codes")).toBeVisible();
  await elsewhere.close();
});

test("the page files stars under the same identity as the native program", async ({ app, page }) => {
  const pins = [...read("src/puzzle/built_in_identities.cpp").matchAll(/"(puzzles\/[\w-]+)", "(level:\w+)"/g)];
  expect(pins).toHaveLength(60);
  const stars = Object.fromEntries(pins.map(([, , identity = ""]) => [identity, ["reached"]]));
  const record = JSON.stringify({ freebody_progress: 1, stars });
  await page.addInitScript((text) => localStorage.setItem("freebody.stars", text), record);
  for (const [, id = ""] of pins) {
    await app.open({ scene: id });
    await expect(app.title).toHaveText((JSON.parse(read(`content/${id}.freebody`)) as { title: string }).title);
    if (/workshop-|pilot-/.test(id)) await expect(app.field("level/goal")).toContainText("★");
    else await expect(app.field("level/goal 1")).toHaveAttribute("title", /You have it/);
  }
});
