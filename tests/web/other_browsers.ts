// Debian's Firefox and WebKit, which Playwright cannot drive, behind one small interface. Both draw on a virtual screen.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer, { type ElementHandle } from "puppeteer-core";

export interface RemoteBrowser {
  go(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Of an expression. */
  value(script: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  /** Into a field, or a path into a file input. */
  type(selector: string, text: string): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function virtualScreen(): Promise<{ display: string; server: ChildProcess }> {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = (await once(server.stdout, "data")) as [Buffer];
  return { display: `:${number.toString().trim()}`, server };
}

export async function firefox(display: string): Promise<RemoteBrowser> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], {
      encoding: "utf8",
    }).trim(),
    headless: false,
    env: { ...process.env, DISPLAY: display },
    extraPrefsFirefox: { "webgl.force-enabled": true },
    defaultViewport: { width: 1100, height: 640 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return {
    go: (address) => page.goto(address),
    reload: () => page.reload(),
    value: (script) => page.evaluate(script),
    click: (selector) => page.click(selector),
    async type(selector, text) {
      const input = (await page.$(`${selector}[type=file]`)) as ElementHandle<HTMLInputElement> | null;
      await (input ? input.uploadFile(text) : page.type(selector, text));
    },
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** By the W3C's WebDriver protocol. */
export async function webkit(display: string): Promise<RemoteBrowser> {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...process.env, DISPLAY: display },
    stdio: "ignore",
  });
  const send = async (path: string, body?: object, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await expect(() => send("/status", undefined, "GET")).toPass();
  const { sessionId } = (await send("/session", { capabilities: {} })) as { sessionId: string };
  const session = `/session/${sessionId}`;
  await send(`${session}/window/rect`, { width: 1100, height: 720 });
  const element = async (value: string) =>
    `${session}/element/${Object.values((await send(`${session}/element`, { using: "css selector", value })) as Record<string, string>).join()}`;
  return {
    go: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    value: (script) => send(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    click: async (selector) => send(`${await element(selector)}/click`, {}),
    type: async (selector, text) => send(`${await element(selector)}/value`, { text: text.replaceAll("\n", "\uE007") }),
    close: () => send(session, undefined, "DELETE").finally(() => driver.kill()),
  };
}
