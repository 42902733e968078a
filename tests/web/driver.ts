// Works the page as a user does. Every test fails on a console error, or on any request to a network.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";
import type { Point } from "../../src/web/page/protocol";
import type {} from "../../src/web/page/scripting";
import { pageFile } from "./chromium";
import { illegibleTexts } from "./legibility";

export const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const chromebook = { viewport: { width: 1366, height: 641 } };

export class Driver {
  constructor(readonly page: Page) {}

  /** A file, or the built one; `scene` is a built-in one to open on. */
  async open({ file = pageFile, scene = "" } = {}): Promise<void> {
    await this.page.goto(pathToFileURL(file).href + (scene && `#open=${scene}`));
    await expect(this.title).toBeVisible();
  }

  get title(): Locator {
    return this.page.locator("header h1");
  }

  get scene(): Locator {
    return this.page.getByRole("application", { name: "Scene" });
  }

  field(id: string): Locator {
    return this.page.locator(`[data-field="${id}"]`);
  }

  /** In a menu, if one is open. */
  action(id: string): Locator {
    return this.page.locator(`dialog [data-action="${id}"], body:not(:has(dialog)) [data-action="${id}"]`);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(id: string): Locator {
    return this.page.locator(`[data-tab="${id}"]`);
  }

  /** Unless it shows already. */
  async showTab(id: string): Promise<void> {
    await this.showMoreTools(this.tab(id));
    if ((await this.tab(id).getAttribute("class")) !== "open") await this.tab(id).click();
    await expect(this.tab(id)).toHaveClass("open");
  }

  /** Unless `wanted` is there without them. */
  async showMoreTools(wanted: Locator): Promise<void> {
    await this.nextPicture();
    if (!(await wanted.isVisible())) await this.action("more_tools").click();
  }

  /** Two frames, so that all is laid out and the picture has its size. */
  async nextPicture(): Promise<void> {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Performs the action that the finder puts first. */
  async find(words: string): Promise<void> {
    await expect(this.title).toBeVisible();
    await this.page.evaluate(() => (document.activeElement as HTMLElement | null)?.blur());
    await this.page.keyboard.press("Control+k");
    const box = this.page.getByRole("dialog").getByRole("combobox");
    await box.fill(words);
    await box.press("Enter");
  }

  async type(id: string, text: string): Promise<void> {
    await this.field(id).fill(text);
    await this.field(id).press("Enter");
  }

  async choose(id: string, item: string): Promise<void> {
    await this.field(id).click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  /** In the panel Readings, which must be open. */
  reading(name: string): Locator {
    const row = this.field("readings/table").locator("tr", { has: this.page.getByText(name, { exact: true }) });
    return row.locator("td").nth(1);
  }

  /** Gives the path of the file that `cause` downloads. */
  async download(cause: () => Promise<void>): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), cause()]);
    const path = base.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async upload(button: Locator, ...files: string[]): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), button.click()]);
    await chooser.setFiles(files);
  }

  async placeOf(body: string): Promise<Point> {
    await this.nextPicture();
    const place = await this.page.evaluate((name) => window.freebody.placeOf(name), body);
    if (!place) throw new Error(`${body} is not in the picture`);
    return place;
  }

  /** Gives a way to put fingers down, move them and lift them. */
  async fingers(): Promise<
    (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) => Promise<unknown>
  > {
    const session = await this.page.context().newCDPSession(this.page);
    return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /**
   * axe-core must find nothing serious, nothing may stick out, and all text must be legible.
   * With FREEBODY_SCREENSHOTS=FOLDER, it saves a picture.
   */
  async inspect(screen: string): Promise<void> {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const { violations, sticksOut } = await this.page.evaluate(async () => {
      await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
      const results = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] });
      return { violations: results.violations, sticksOut: document.body.scrollWidth > innerWidth };
    });
    const folder = process.env.FREEBODY_SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: join(folder, `${screen}.png`) });
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect
      .soft(
        serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        screen,
      )
      .toEqual([]);
    expect.soft(sticksOut, screen).toBe(false);
    expect.soft(await this.page.evaluate(illegibleTexts), screen).toEqual([]);
  }
}

export const test = base.extend<{ app: Driver }>({
  app: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("console", (message) => {
      if (message.type() === "error" || /GL_INVALID|WebGL: INVALID/.test(message.text())) faults.push(message.text());
    });
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      const isOfSite = request.serviceWorker() !== null || /(offline\.js|\.webmanifest)$/.test(request.url());
      const isOwn = (request.isNavigationRequest() || isOfSite) && request.url().startsWith(baseURL ?? "file:");
      if (!isOwn && !/^(data|blob):/.test(request.url())) faults.push(`a request for ${request.url()}`);
    });
    await use(new Driver(page));
    expect(faults).toEqual([]);
  },
});

/** In the test's own folder. */
export function write(name: string, text: string): string {
  mkdirSync(base.info().outputDir, { recursive: true });
  writeFileSync(base.info().outputPath(name), text);
  return base.info().outputPath(name);
}

export function read(path: string): string {
  return readFileSync(path, "utf8").replace(/^\uFEFF/, "");
}

/** Each keyed by its columns' names without their units. No cell may be quoted. */
export function rowsOf(csv: string): Record<string, string>[] {
  const [head = [], ...rows] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(head.map((name, i) => [name.replace(/ \(.*\)$/, ""), cells[i] ?? ""])));
}

export async function numberIn(shown: Locator): Promise<number> {
  return Number(/-?[\d.]+/.exec((await shown.innerText()).replace("−", "-"))?.[0]);
}

export { expect };
