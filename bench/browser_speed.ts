// Stepping in Chromium against one native thread, and the time to the page's first picture.
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "@playwright/test";
import type {} from "../src/web/page/scripting";
import { freebody, launchOptions, pageFile, pile } from "../tests/web/chromium";

const tries = 5;

/** A lab, made to last long enough to time. */
function lab(id: string): (duration: number) => string {
  const scene = JSON.parse(freebody("print", id)) as { world?: object };
  return (duration) => JSON.stringify({ ...scene, world: { ...scene.world, duration } });
}

const cases = [
  { name: "pendulum (exact)", scene: lab("labs/pendulum"), duration: 1000 },
  { name: "skate track (exact)", scene: lab("labs/skate-track"), duration: 200 },
  { name: "200 boxes (stepped)", scene: (duration: number) => pile(200, duration), duration: 4 },
  { name: "1,000 boxes (stepped)", scene: (duration: number) => pile(1000, duration), duration: 4 },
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
    const inPage = await stepping(
      (seconds) =>
        page.evaluate(([text, hertz]) => window.freebody.run(text, hertz).length, [
          scene(seconds),
          1 / seconds,
        ] as const),
      duration,
    );
    const cells = [
      native.toFixed(0).padStart(11),
      inPage.toFixed(0).padStart(13),
      (inPage / native).toFixed(2).padStart(6),
    ];
    console.log(name.padEnd(24), ...cells);
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
