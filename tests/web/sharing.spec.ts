import { existsSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import { freebody } from "./chromium";
import { expect, read, test, write } from "./driver";

test("an exported page opens on its scene, whose words stay text, and shares itself", async ({ app, page }) => {
  const title = "</script></title><!--<script><img src=x onerror=alert(1)> $& @script@";
  const name = "<i>é</i>";
  const scene = {
    freebody: 2,
    title,
    bodies: [{ name, shape: "box" }],
    graphs: [{ title: "<u>a</u>", y: `'${name}'.y` }],
  };
  const exported = test.info().outputPath("odd.html");
  freebody("export", write("odd.freebody", JSON.stringify(scene)), "-o", exported);
  expect(statSync(exported).size).toBeLessThan(8e6);

  await app.open({ file: exported });
  await app.type("scene/world.duration", "7");
  await app.action("share").click();
  await expect(app.field("share/link")).toBeHidden();
  await app.inspect("share");
  await app.open({ file: await app.download(() => app.field("share/page").click()) });
  await expect(app.title).toHaveText(title);
  await expect(app.field("scene/world.duration")).toHaveValue("7");
  await expect(page.getByRole("treeitem")).toHaveText([name]);
  await expect(app.field("graphs/chart/0")).toContainText("<u>a</u>");
  await expect(page.locator("#app img:not(.logo), #app u")).toHaveCount(0);
});

let unplugged = false;

const hosted = test.extend({
  offline: false,
  permissions: ["clipboard-read", "clipboard-write"],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  baseURL: async ({}, use) => {
    const site = test.info().outputPath("site");
    freebody("publish", "labs/atwood", "-o", site);
    const server = createServer((request, response) => {
      const file = join(site, basename(request.url ?? "") || "index.html");
      response.setHeader("Content-Type", file.endsWith(".js") ? "text/javascript" : "text/html");
      if (unplugged) return void request.socket.destroy();
      response.end(
        existsSync(file) ? read(file) : '<link rel="icon" href="data:,"><iframe width="900" height="560"></iframe>',
      );
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    server.close();
    unplugged = false;
  },
});

hosted("on a host, a link carries a whole scene, into a frame too", async ({ app, page }) => {
  await page.goto("atwood.html");
  await app.type("lesson/value m2", "1.75 kg");
  await app.find("Share");
  await app.field("share/link").click();
  await expect(page.getByRole("dialog")).toContainText("The link is copied");
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));

  await page.goto("course");
  await page.locator("iframe").evaluate((frame: HTMLIFrameElement, link) => (frame.src = link), `./${hash}`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator('[data-field="lesson/value m2"]')).toHaveValue("1.75 kg");
  await frame.getByRole("button", { name: "Play", exact: true }).click();
  await expect(frame.locator('[data-field="lesson/derivation"]')).toBeVisible();

  await page.goto("course");
  await page.locator("iframe").evaluate((element: HTMLIFrameElement) => {
    element.setAttribute("sandbox", "allow-scripts allow-downloads");
    element.src = "./#open=labs/projectile";
  });
  await expect(frame.getByRole("alert")).toContainText("store nothing");
  await frame.locator('[data-action="more_tools"]').click();
  await frame.locator('[data-action="share"]').click();
  await frame.locator('[data-field="share/link"]').click();
  await expect(frame.getByRole("dialog")).toContainText("The link is copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/#open=labs\/projectile$/);
  expect(read(await app.download(() => frame.locator('[data-field="share/page"]').click()))).toContain(
    "Projectile – Freebody</title>",
  );

  await page.goto(`./${hash.slice(0, -20)}`);
  await expect(page.getByRole("dialog")).toContainText("cut short");
  await app.button("OK").click();
  await page.goto("./#open=labs/projectile");
  await expect(app.title).toHaveText("Projectile");
});

hosted("a published site can be installed, and opens offline once it has been visited", async ({ app, page }) => {
  await page.goto("atwood.html");
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  unplugged = true;
  await page.reload();
  await expect(app.title).toHaveText("Atwood machine");
  await page.goto("./?from=mail#open=labs/projectile");
  await expect(app.title).toHaveText("Projectile");
});
