// The engine's calls, made from Node.js with no page.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import type load from "engine-loader";
import { Engine, Trouble } from "../../src/web/page/engine";
import type { Dock, Pointer } from "../../src/web/page/protocol";

async function newEngine(): Promise<Engine> {
  const loader = resolve("build-wasm/src/web/engine.cjs");
  const wasmBinary = new Uint8Array(readFileSync("build-wasm/src/web/engine.wasm")).buffer;
  return new Engine(await (createRequire(loader)(loader) as typeof load)({ wasmBinary }));
}

test("any text crosses the bridge and comes back", async () => {
  const engine = await newEngine();
  const text = 'A "quoted" \\ line\n\t\u0000\u001f \u2028 é 力 🍎';
  engine.call("say", text, true);
  expect(engine.call("view").message).toMatchObject({ text, error: true });

  engine.call("say", new Uint8Array([0x41, 0xff, 0xe2]) as unknown as string, false);
  expect(engine.call("view").message.text).toBe("A\uFFFD\uFFFD");
});

test("an argument that is not of its type is refused, and the engine goes on", async () => {
  const engine = await newEngine();
  const wrongCalls = [
    () => engine.call("scrub", NaN),
    () => engine.call("timeline", 1e12),
    () => engine.call("hide", "attic" as Dock),
    () => engine.call("press", { at: { x: 1, y: 1 } } as Pointer),
    () => engine.call("selectRows", ["0"] as unknown as number[]),
    () => engine.call("say", ...([] as unknown as [string, boolean])),
  ];
  for (const wrongCall of wrongCalls) expect(wrongCall).toThrow(Trouble);
  expect(engine.call("timeline", 10).shown).toBe(0);
});
