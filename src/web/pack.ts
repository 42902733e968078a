// Packs the engine, the page, its typeface and the manual into one file: `npm run pack -- WASM_BUILD_FOLDER FILE`.
// It also writes page/protocol.ts, the types of the engine's calls.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type load from "engine-loader";
import { build } from "esbuild";
import { Marked } from "marked";
import { Engine } from "./page/engine";
import type { ManualPage } from "./page/ui/manual";

const mostBytes = 8_000_000;

function packed(bytes: Buffer | string): string {
  return gzipSync(bytes, { level: 9 }).toString("base64");
}

function dataAddress(type: string, path: string): string {
  return `data:${type};base64,${readFileSync(path).toString("base64")}`;
}

/** As code hosts name a heading, so that the same links work there and here. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_\- ]/gu, "")
    .replaceAll(" ", "-");
}

function manual(): ManualPage[] {
  const files = readdirSync("docs")
    .filter((file) => file.endsWith(".md"))
    .sort();
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === "image") token.href = dataAddress("image/png", join("docs", String(token.href)));
    },
    renderer: {
      heading({ tokens, depth, text }) {
        return `<h${depth} data-anchor="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        if (/^https?:/.test(href)) return `<a href="${href}" target="_blank" rel="noopener">${words}</a>`;
        const [file = ""] = href.split("#");
        return file === "" || files.includes(file) ? `<a href="${href}">${words}</a>` : words;
      },
    },
  });
  return files.map((file) => {
    const markdown = readFileSync(join("docs", file), "utf8");
    const title = /^# (.*)/.exec(markdown)?.[1] ?? file;
    return { file, title, markdown, html: marked.parse(markdown, { async: false }) };
  });
}

async function bundled(entry: string, loader: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome111", "firefox121", "safari16.4"],
    alias: { "engine-loader": loader },
    loader: { ".svg": "text" },
    logLevel: "error",
  });
  return outputFiles[0]?.text.trim() ?? "";
}

/** The page can reach no network, and runs no script but its own. In a published site it has a worker and a manifest. */
function policyFor(script: string): string {
  const hash = createHash("sha256").update(script).digest("base64");
  return `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:; worker-src 'self'; manifest-src 'self'; base-uri 'none'`;
}

/** The engine itself says what its calls are. */
async function writeProtocol(loader: string, wasm: Buffer): Promise<void> {
  const loadEngine = createRequire(loader)(loader) as typeof load;
  const engine = new Engine(await loadEngine({ wasmBinary: new Uint8Array(wasm).buffer }));
  writeFileSync("src/web/page/protocol.ts", engine.call("protocol"));
}

async function pack(wasmBuild: string, output: string): Promise<void> {
  const loader = resolve(wasmBuild, "src/web/engine.cjs");
  const wasm = readFileSync(join(dirname(loader), "engine.wasm"));
  await writeProtocol(loader, wasm);
  const font =
    /^FREEBODY_FONT:FILEPATH=(.*)$/m.exec(readFileSync(join(wasmBuild, "CMakeCache.txt"), "utf8"))?.[1] ?? "";
  const script = await bundled("src/web/page/main.ts", loader);
  // Within a script element, this would change where HTML takes the element to end.
  if (script.includes("<!--") && /<script/i.test(script)) throw new Error("the script cannot stand within HTML");
  const parts: Record<string, string> = {
    policy: policyFor(script),
    logo: dataAddress("image/svg+xml", "content/artwork/logo.svg"),
    style: await bundled("src/web/page/style.css", loader),
    engine: packed(wasm),
    regular: packed(readFileSync(join(dirname(font), "Roboto-Regular.ttf"))),
    medium: packed(readFileSync(font)),
    manual: packed(JSON.stringify(manual())),
    worker: await bundled("src/web/offline_worker.ts", loader),
    script,
  };
  const page = readFileSync("src/web/page/index.html", "utf8").replace(
    /@(\w+)@/g,
    (mark, name: string) => parts[name] ?? mark,
  );
  const size = Buffer.byteLength(page);
  if (size > mostBytes) throw new Error(`the page has ${size} bytes, and may have ${mostBytes}`);
  writeFileSync(`${output}.draft`, page);
  renameSync(`${output}.draft`, output);
}

const [wasmBuild = "build-wasm", output = "build/freebody.html"] = process.argv.slice(2);
await pack(wasmBuild, output);
