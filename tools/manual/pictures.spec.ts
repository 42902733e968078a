// The manual's pictures. Each is taken by doing what the manual says, so a step that has changed fails here.
import { readFileSync } from "node:fs";
import { freebody } from "../../tests/web/chromium";
import { type Driver, expect, test, write } from "../../tests/web/driver";

async function snap(app: Driver, name: string): Promise<void> {
  await app.page.mouse.move(0, 0);
  await app.page.waitForTimeout(2500); // for thumbnails and graphs, which are drawn in slices
  await app.page.screenshot({ path: `docs/images/${name}.png`, style: ".message { display: none }" });
}

/** To that share of the timeline. */
async function scrub(app: Driver, share: number): Promise<void> {
  const line = app.page.getByRole("slider", { name: "Time" }).first();
  const { width = 0, height = 0 } = (await line.boundingBox()) ?? {};
  await line.click({ position: { x: share * width, y: height / 2 } });
}

async function numbersIn(app: Driver, field: string): Promise<number[]> {
  return ((await app.field(field).innerText()).match(/\d+(\.\d+)?/g) ?? []).map(Number);
}

/** Four of `freebody render`'s pictures, two by two. */
async function fourPictures(app: Driver, name: string, renders: string[][]): Promise<void> {
  const images = renders.map((words) => {
    const file = write("part.png", "");
    freebody("render", ...words, "--size", "1096x616", "--no-graphs", "-o", file);
    return `<img width="548" src="data:image/png;base64,${readFileSync(file, "base64")}">`;
  });
  await app.page.setContent(`<body style="margin: 0; display: flex; flex-wrap: wrap; gap: 4px">${images.join("")}`);
  await app.page.screenshot({ path: `docs/images/${name}` });
}

test("the editor, the gallery and a lab", async ({ app, page }) => {
  await app.open();
  await app.action("new").click();
  await app.find("Pulley with two masses");
  await page.getByRole("treeitem").first().waitFor();
  await snap(app, "window");
  await app.action("labs").click();
  await app.field("gallery/search").fill("elevator");
  await snap(app, "gallery");
  await app.field("gallery/labs/lift").click();
  await scrub(app, 0.3);
  await snap(app, "lab");
  await app.open({ scene: "labs/inclined-plane" });
  await scrub(app, 0.5);
  await snap(app, "instruments");
});

test("real data", async ({ app }) => {
  await app.open({ scene: "labs/pendulum" });
  await app.showTab("data");
  const rows = "L (cm) ± 2,T (s) ± 0.05\n20,0.92\n40,1.25\n60,1.57\n80,1.78\n100,2.02\n";
  await app.upload(app.field("data/import"), write("pendulum.csv", rows));
  await app.type("data/y", "T^2");
  await app.field("data/fit").selectOption("proportional");
  await snap(app, "data");
});

test("a problem, its ghost and a diagram", async ({ app }) => {
  await app.open();
  await app.upload(app.action("open"), write("skid.freebody", freebody("print", "tests/quiz/skid.freebody")));
  for (const [i, [force = "", angle = ""]] of [
    ["Gravity", "270"],
    ["Normal", "90"],
  ].entries()) {
    await app.choose("questions/add force", force);
    await app.type(`questions/angle ${i + 1}`, angle);
  }
  await snap(app, "diagram");

  await app.open({ scene: "problems/ball-off-a-cliff" });
  const [height = 0, speed = 0] = await numbersIn(app, "questions/notes");
  await app.field("questions/answer").fill(`${(speed * Math.sqrt(height / 9.8)).toFixed(1)} m`);
  await snap(app, "problem");
  await app.field("questions/commit").click();
  while (await app.field("questions/next").isVisible()) {
    await app.field("questions/next").click();
    await app.field("questions/skip").click();
    await expect(app.field("questions/verdict")).toBeVisible();
  }
  await scrub(app, 0.6);
  await snap(app, "ghost");
});

test("a worksheet and its class", async ({ app }) => {
  await app.open();
  await app.action("labs").click();
  await app.field("gallery/tick").click();
  await app.field("gallery/search").fill("kinetic energy");
  for (const id of ["problems/car-and-truck", "problems/energy-at-the-top"]) await app.field(`gallery/${id}`).click();
  await app.field("gallery/order").click();
  await app.field("worksheet/title").fill("Kinetic energy");
  await snap(app, "worksheet");

  await app.open({ file: await app.download(() => app.field("worksheet/page").click()) });
  const handIns = [];
  for (let n = 1; n <= 6; n++) {
    await app.type("questions/student", `Student ${n}`);
    await expect(app.field("questions/progress")).toContainText("0 of");
    const [m = 0, v = 0, truck = 0] = await numbersIn(app, "questions/notes");
    await app.type("questions/answer", `${(v * (m / truck) ** (n > 2 ? 0.5 : 1)).toFixed(2)} m/s`);
    for (const id of ["commit", "next", "rank A3", "rank B2", n % 2 ? "rank C4" : "rank C3", "rank D1", "commit"])
      await app.field(`questions/${id}`).click();
    handIns.push(await app.download(() => app.field("questions/save hand-in").click()));
  }
  await app.action("assignments").click();
  await app.upload(app.field("assignments/add files"), ...handIns);
  await expect(app.field("assignments/summary")).toContainText("Marked: 6.");
  await snap(app, "class");
});

test("four levels", ({ app }) =>
  fourPictures(
    app,
    "levels.png",
    ["course-thermals", "workshop-loading-bay", "pilot-into-orbit", "course-round-the-warehouse"].map((id) => [
      `puzzles/${id}`,
    ]),
  ));

test("four seasons", ({ app }) =>
  fourPictures(
    app,
    "seasons.jpg",
    ["1", "3", "4", "4,n,x"].map((keys) => ["island", "--keys", keys, "--at", "20"]),
  ));
