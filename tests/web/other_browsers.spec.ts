// The page's main paths in Firefox and WebKit: a lab, a shot, open, save, reload and a worksheet.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "@playwright/test";
import { freebody, pageFile, pile } from "./chromium";
import { read, rowsOf, write } from "./driver";
import { firefox, type RemoteBrowser, virtualScreen, webkit } from "./other_browsers";

const field = (id: string) => `[data-field="${id}"]`;
const action = (id: string) => `[data-action="${id}"]`;

/** Neither driver can work the system's own file dialogs, so the page's part stops just short of them. */
const withoutDialogs = `(() => {
  HTMLInputElement.prototype.click = HTMLAnchorElement.prototype.click = () => {};
  URL.createObjectURL = (blob) => (blob.text().then((text) => (window.downloaded = text)), "blob:");
})()`;

function userOf(browser: RemoteBrowser) {
  const of = (selector: string, property: string) =>
    browser.value(`document.querySelector(${JSON.stringify(selector)})?.${property} ?? null`);
  const shows = (selector: string, words: string | RegExp, property = "innerText") =>
    expect.poll(async () => String(await of(selector, property)), { message: selector }).toMatch(words);
  const click = async (selector: string) => {
    await shows(selector, "false", "matches(':disabled')");
    await browser.click(selector);
  };
  const type = async (selector: string, text: string) => {
    await click(selector);
    await of(selector, "select()");
    await browser.type(selector, `${text}\n`);
  };
  const open = async (path: string) => {
    await browser.value(withoutDialogs);
    await click(action("open"));
    await shows("#file-chooser", "file", "type");
    await browser.type("#file-chooser", path);
  };
  const downloaded = async () => {
    await expect.poll(() => browser.value("typeof window.downloaded")).toBe("string");
    return String(await browser.value("[window.downloaded, delete window.downloaded][0]"));
  };
  return { of, shows, click, type, open, downloaded };
}

async function takeMainPaths(browser: RemoteBrowser, site: string): Promise<void> {
  const { of, shows, click, type, open, downloaded } = userOf(browser);
  await browser.go(`${site}/lab#open=labs/atwood`);
  await shows("header h1", "Atwood");
  await click(action("play"));
  await shows("[data-panel=lesson]", /Theory (\S+) m\/s²\s+·\s+simulation \1 /);
  expect(await browser.value("document.body.innerText")).not.toMatch(/cannot be|arithmetic/);
  for (const scene of [freebody("print", "labs/skate-track"), pile(50, 1)]) {
    const native = freebody("run", write("same.freebody", scene), "--rate", "5");
    expect(await browser.value(`window.freebody.run(${JSON.stringify(scene)}, 5)`)).toBe(native);
  }

  await browser.go(`${site}/shot#open=puzzles/01-first-shot`);
  await type(field("level/value speed"), "9.9");
  await click(field("level/fire"));
  await shows(field("level/verdict"), "reached the exit");

  await browser.go(`${site}/files`);
  await open(
    write("mine.freebody", JSON.stringify({ freebody: 2, title: "Été", bodies: [{ name: "b", shape: "box" }] })),
  );
  await shows("header h1", "Été");
  await type(field("scene/world.duration"), "7");
  await click(action("save"));

  expect(JSON.parse(await downloaded())).toMatchObject({ title: "Été", world: { duration: 7 } });
  await browser.reload();
  await shows(field("scene/world.duration"), /^7/, "value");

  const worksheet = test.info().outputPath("week.freebody");
  freebody("worksheet", "problems/car-and-truck", "--password", "p", "-o", worksheet);
  await open(worksheet);
  await type(field("questions/student"), "Zoë");
  await shows(field("questions/notes"), "car");
  const [m = 0, v = 0, truck = 0] = (String(await of(field("questions/notes"), "innerText")).match(/\d+/g) ?? []).map(
    Number,
  );
  await type(field("questions/answer"), `${(v * Math.sqrt(m / truck)).toFixed(2)} m/s`);
  await click(field("questions/commit"));
  await click(field("questions/save hand-in"));
  const marks = freebody("mark", worksheet, "--password", "p", "--codes", write("hand-in.txt", await downloaded()));
  expect(rowsOf(marks)[0]).toMatchObject({ student: "Zoë", score: "1" });
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`the main paths work in ${name}`, async () => {
    test.setTimeout(480_000);
    const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(read(pageFile)));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const screen = await virtualScreen();
    let browser: RemoteBrowser | undefined;
    try {
      browser = await launch(screen.display);
      await takeMainPaths(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    } finally {
      await browser?.close();
      screen.server.kill();
      server.close();
    }
  });
}
