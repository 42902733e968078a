// A worksheet from the teacher's first tick to the class's marks, and in a gradebook.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { strFromU8, unzipSync } from "fflate";
import { freebody } from "./chromium";
import { chromebook, type Driver, expect, phone, read, test, write } from "./driver";

const skid = "tests/quiz/skid.freebody";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Presses fields in turn, or types in them, within the page: thirty students would be slow by mouse. */
async function work(app: Driver, steps: string[][]): Promise<void> {
  await app.page.evaluate(async (all) => {
    const tick = () => new Promise(requestAnimationFrame);
    for (const [id = "", text] of all) {
      let field;
      while (!(field = document.querySelector<HTMLInputElement>(`[data-field="questions/${id}"]`))) await tick();
      if (text === undefined) field.click();
      else {
        field.value = text;
        field.dispatchEvent(new Event("input"));
        field.dispatchEvent(new Event("blur"));
      }
      await tick();
    }
  }, steps);
}

async function skidLength(app: Driver): Promise<number> {
  const [, v = 0, mu = 0] = ((await app.field("questions/notes").innerText()).match(/\d+(\.\d+)?/g) ?? []).map(Number);
  return (v * v) / (2 * mu * 9.8);
}

async function sketch(app: Driver, heights: number[][]): Promise<void> {
  await app.field("questions/sketch").scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await app.field("questions/sketch").boundingBox()) ?? {};
  const zero = await app.field("questions/sketch").locator("text", { hasText: /^0$/ }).boundingBox();
  const [left, middle] = [(zero?.x ?? x) + 14, (zero?.y ?? y) + (zero?.height ?? 0) / 2];
  for (const [i, [across = 0, up = 0]] of heights.entries()) {
    await app.page.mouse.move(left + across * (x + width - 14 - left), middle - up * 0.3 * height);
    if (i === 0) await app.page.mouse.down();
  }
  await app.page.mouse.up();
}

test.describe("on a Chromebook", () => {
  test.use(chromebook);

  test("a worksheet of six kinds is made, answered by thirty students and marked", async ({ app, page }) => {
    test.setTimeout(600_000);
    await app.open();
    await app.upload(app.action("open"), skid);
    await app.inspect("problem");
    await app.action("add_to_worksheet").click();
    await app.field("worksheet/choose").click();
    await app.field("gallery/search").fill("cliff kicked");
    await app.field("gallery/problems/ball-off-a-cliff").click();
    await app.field("gallery/order").click();
    await app.field("worksheet/title").fill("Week 1");
    await app.inspect("worksheet");
    const file = await app.download(() => app.field("worksheet/page").click());

    await app.open({ file });
    const handIns = [];
    for (let n = 0; n < 30; n++) {
      await app.type("questions/student", `Student ${n}`);
      await expect(app.field("questions/progress")).toContainText("0 of 9");
      const length = await skidLength(app);
      const forces = [
        ["Gravity", "270", "5"],
        ["Normal", "90", "5"],
        ["Friction", "180", "2"],
        ["Force of the motion", "0", "3"],
      ].slice(0, n < 2 ? 4 : n < 6 ? 3 : 1);
      for (const [i, [name = "", angle = "", size = ""]] of forces.entries()) {
        await app.choose("questions/add force", name);
        await work(app, [
          [`angle ${i + 1}`, angle],
          [`length ${i + 1}`, size],
        ]);
      }
      if (n === 0) {
        await app.inspect("diagram");
        await expect(app.action("play")).toBeDisabled();
      }
      const typed =
        n < 15
          ? `${(100 * length).toFixed(0)} cm`
          : n < 25
            ? `${(2 * length).toFixed(2)} m`
            : `${length.toFixed(2)} m/s`;
      const onward = [["commit"], ["next"]];
      await work(app, [...onward, ["answer", typed], ...onward, ["answer", n % 2 ? "v²/(2μₖg)" : "v^2/2g"], ...onward]);
      await sketch(
        app,
        n % 3
          ? [
              [0, 1],
              [0.55 + n / 200, 0.02],
              [1, -0.03],
            ]
          : [
              [0, 1],
              [0.6, 0.9],
              [0.65, 0],
              [1, 0],
            ],
      );
      if (n === 1) await app.inspect("sketch");
      await work(app, [
        ...onward,
        [`option ${n < 24 ? 3 : 2}`],
        ...onward,
        ["answer", `<b>Because</b> ${n}`],
        ["commit"],
      ]);
      await expect(app.field("questions/verdict")).toHaveText("Committed.");
      handIns.push(await app.download(() => app.field("questions/save hand-in").click()));
    }

    await app.action("assignments").click();
    await app.upload(app.field("assignments/add files"), ...handIns);
    await expect(app.field("assignments/summary")).toContainText("Marked: 30.", { timeout: 60_000 });
    const rows = app.field("assignments/questions").locator("tbody tr");
    await expect(rows).toContainText([
      /13%.*Missing: normal force \(24\); Invented: force of the motion \(2\)/,
      /50%.*Twice too large \(10\); Wrong unit \(5\)/,
      /50%.*Leaves out μₖ \(15\)/,
      /67%/,
      /80%.*decreases. \(6\)/,
      /to read/,
      /0%.*No answer \(30\)/,
    ]);
    await rows.nth(3).click();
    await app.field("assignments/sketches").scrollIntoViewIfNeeded();
    await app.inspect("class");
    await rows.nth(5).click();
    await expect(app.field("assignments/answers")).toContainText("<b>Because</b> 29");
    expect(read(await app.download(() => app.field("assignments/save marks").click()))).toContain("\nStudent 5,5,8,");
    await page.reload();
    await app.action("assignments").click();
    await expect(app.field("assignments/summary")).toContainText("Marked: 30.", { timeout: 60_000 });
  });

  test("a sketch is drawn by keyboard, and sheets are saved with a key", async ({ app, page }) => {
    await app.open({ scene: "problems/ball-off-a-cliff" });
    await work(app, [["skip"], ["next"], ["skip"], ["next"]]);
    await app.field("questions/sketch").focus();
    for (let i = 0; i < 8; i++) await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    for (let i = 1; i <= 40; i++) {
      if (Math.round((i / 40) ** 2 * 8) > Math.round(((i - 1) / 40) ** 2 * 8)) await page.keyboard.press("ArrowDown");
      await page.keyboard.press("ArrowRight");
    }
    await page.keyboard.press("Enter");
    await app.field("questions/commit").press("Enter");
    await expect(app.field("questions/verdict")).toHaveText("✓ Right.");
    await app.inspect("feedback");

    await app.action("add_to_worksheet").click();
    await app.button("On paper").click();
    await app.field("worksheet/students").fill("Ada\nBo");
    await page.goto(`file://${await app.download(() => app.field("worksheet/sheets").click())}`);
    await expect(page.locator("section h1")).toHaveText(["WorksheetAda", "WorksheetBo", "Key to Worksheet"]);
  });
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a force is aimed by finger", async ({ app }) => {
    const file = test.info().outputPath("skid.html");
    write("skid.html", "");
    freebody("export", skid, "-o", file);
    await app.open({ file });
    await app.choose("questions/add force", "Friction");
    const crate = await app.placeOf("crate");
    const touch = await app.fingers();
    await touch("touchStart", { x: crate.x + 57, y: crate.y - 48 });
    await touch("touchMove", { x: crate.x, y: crate.y - 60 });
    await touch("touchMove", { x: crate.x - 45, y: crate.y });
    await touch("touchEnd");
    await expect(app.field("questions/angle 1")).toHaveValue("180");
    await app.inspect("phone-diagram");
  });
});

/** Serves a course page, with a real SCORM run-time environment, and the package that a test unpacks. */
const served: Record<string, string | Uint8Array> = {
  "/scorm.js": readFileSync("node_modules/scorm-again/dist/scorm12.min.js"),
  "/course": `<link rel="icon" href="data:,"><script src="scorm.js"></script><script>
    window.API = new Scorm12API({ autocommit: false, logLevel: 4 });
    API.loadFromJSON(JSON.parse(decodeURIComponent(location.hash.slice(1))));
    </script><iframe src="index.html" width="1200" height="600"></iframe>`,
};

const inCourse = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  baseURL: async ({}, use) => {
    const server = createServer((request, response) => {
      response.setHeader("Content-Type", request.url?.endsWith(".js") ? "text/javascript" : "text/html; charset=utf-8");
      response.end(served[request.url ?? ""]);
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    server.close();
  },
});

inCourse(
  "a package takes the student's ID from a gradebook, returns the score, and resumes",
  async ({ page, browser, baseURL }) => {
    await page.goto(`file://${process.cwd()}/build/freebody.html#open=problems/ball-off-a-cliff`);
    await page.locator("[data-action=add_to_worksheet]").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.locator("[data-field='worksheet/scorm']").click(),
    ]);
    const files = unzipSync(readFileSync(await download.path()));
    expect(strFromU8(files["imsmanifest.xml"] ?? new Uint8Array())).toContain(
      'adlcp:scormtype="sco" href="index.html"',
    );
    served["/index.html"] = files["index.html"] ?? "";

    const launch = async (cmi: object) => {
      const course = await (await browser.newContext({ baseURL: baseURL ?? "", offline: false })).newPage();
      await course.goto(`course#${encodeURIComponent(JSON.stringify({ cmi }))}`);
      const field = (id: string) => course.frameLocator("iframe").locator(`[data-field="questions/${id}"]`);
      await expect(field("student")).toHaveValue("s1234");
      await expect(field("student")).toBeDisabled();
      return { field, course, kept: (name: string) => course.evaluate<string>(`API.cmi.${name}`) };
    };
    const first = await launch({ core: { student_id: "s1234" } });
    const [h = 0, v = 0] = ((await first.field("notes").innerText()).match(/\d+(\.\d+)?/g) ?? []).map(Number);
    await first.field("answer").fill(`${(v * Math.sqrt((2 * h) / 9.8)).toFixed(1)} m`);
    await first.field("commit").click();
    await expect(first.field("verdict")).toHaveText("✓ Right.");
    await expect.poll(() => first.kept("core.score.raw")).toBe("33.3");
    expect(await first.kept("core.lesson_status")).toBe("incomplete");
    const suspended = await first.kept("suspend_data");
    await first.course.context().close();

    const second = await launch({ core: { student_id: "s1234" }, suspend_data: suspended });
    await second.field("next").click();
    await second.field("answer").fill("sqrt(2h/g)");
    for (const id of ["commit", "next", "skip"]) await second.field(id).click();
    await second.course.frameLocator("iframe").getByRole("button", { name: "Skip it" }).click();
    await expect.poll(() => second.kept("core.lesson_status")).toBe("completed");
    expect(await second.kept("core.score.raw")).toBe("66.7");
    expect(await second.course.evaluate("API.LMSGetLastError()")).toBe("0");
    await second.course.context().close();
  },
);
