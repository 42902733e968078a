// Stepping in Chromium against one native thread, and the time to the page's first picture.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "@playwright/test";
import type {} from "../src/web/page/scripting";
import { freebody, launchOptions, pageFile } from "../tests/web/chromium";

const tries = 5;

/** A scene, made to last for any time. */
function lasting(text: string): (duration: number) => string {
  const scene = JSON.parse(text) as { world?: object };
  return (duration) => JSON.stringify({ ...scene, world: { ...scene.world, duration } });
}

const lab = (id: string) => lasting(freebody("print", id));

/** One of the crowds of bench/speed. */
function crowd(name: string, duration: number) {
  const text = execFileSync("build/bench/peer_freebody", ["print", ...name.split(" ")], { encoding: "utf8" });
  return { name, scene: lasting(text), duration };
}

const cases = [
  { name: "pendulum (exact)", scene: lab("labs/pendulum"), duration: 1000 },
  { name: "skate track (exact)", scene: lab("labs/skate-track"), duration: 200 },
  ...["heap 12", "heap 30", "heap 100", "heap 500", "mixed 500"].map((name) => crowd(name, 8)),
  crowd("net 400", 5),
];

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Milliseconds, the least of several tries. Those of a very short run are taken off, which leaves only the stepping. */
async function stepping(run: (duration: number) => unknown, duration: number): Promise<number> {
  const least = { long: Infinity, short: Infinity };
  for (let i = 0; i < tries; i++) {
    least.long = Math.min(least.long, await timed(() => run(duration)));
    least.short = Math.min(least.short, await timed(() => run(1e-3)));
  }
  return least.long - least.short;
}

async function opened(browser: Browser, slowdown: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(pathToFileURL(pageFile).href);
  await page.getByRole("application", { name: "Scene" }).waitFor();
  return page;
}

/** Milliseconds from asking for the file until the first picture's pixels can be read; the median. */
async function firstPicture(browser: Browser, slowdown: number): Promise<number> {
  const times: number[] = [];
  for (let i = 0; i < tries; i++) {
    const page = await opened(browser, slowdown);
    times.push(
      await page.evaluate(async () => {
        while (performance.getEntriesByName("first picture").length === 0) await new Promise(requestAnimationFrame);
        const context = document.querySelector("canvas")?.getContext("webgl2");
        context?.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
        return performance.now();
      }),
    );
    await page.close();
  }
  return times.sort((a, b) => a - b)[tries >> 1] ?? NaN;
}

/** Seconds for each simulated one, in the dearest of a scene's first three. */
async function worstSecond(page: Page, scene: (duration: number) => string): Promise<number> {
  let [spent, worst] = [0, 0];
  for (const seconds of [1, 2, 3]) {
    const total = await timed(() => runIn(page, scene, seconds));
    [spent, worst] = [total, Math.max(worst, total - spent)];
  }
  return worst / 1000;
}

function runIn(page: Page, scene: (duration: number) => string, seconds: number): Promise<number> {
  const work = [scene(seconds), 1 / seconds] as const;
  return page.evaluate(([text, hertz]) => window.freebody.run(text, hertz).length, work);
}

const folder = mkdtempSync(join(tmpdir(), "freebody-"));
const browser = await chromium.launch(launchOptions);
try {
  console.log(`freebody.html: ${(statSync(pageFile).size / 1e6).toFixed(1)} MB, in Chromium ${browser.version()}`);
  for (const slowdown of [1, 4]) {
    console.log(
      `first picture, CPU slowed ${slowdown}×: ${((await firstPicture(browser, slowdown)) / 1000).toFixed(1)} s`,
    );
  }
  const page = await opened(browser, 1);
  console.log(`\n${"stepping".padEnd(24)} native (ms)  browser (ms)  ratio`);
  for (const { name, scene, duration } of cases) {
    const file = join(folder, "scene.freebody");
    const native = await stepping((seconds) => {
      writeFileSync(file, scene(seconds));
      freebody("run", file, "--rate", String(1 / seconds), "--threads", "1");
    }, duration);
    const inPage = await stepping((seconds) => runIn(page, scene, seconds), duration);
    const cells = [
      native.toFixed(0).padStart(11),
      inPage.toFixed(0).padStart(13),
      (inPage / native).toFixed(2).padStart(6),
    ];
    console.log(name.padEnd(24), ...cells);
  }
  console.log(`\n${"what people build".padEnd(24)} worst second in the browser (s)`);
  for (const file of readdirSync("bench/scenes")) {
    const cost = await worstSecond(page, lasting(readFileSync(join("bench/scenes", file), "utf8")));
    console.log(file.replace(".freebody", "").padEnd(24), cost.toFixed(2).padStart(11));
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
