// Numbers are printed with digits enough to read back exactly, so equal text is equal bits.
import { freebody, pile } from "./chromium";
import { expect, test, write } from "./driver";

interface Scene {
  world?: { gravitation?: unknown };
  puzzle?: object;
}

function builtIn(id: string): string {
  const text = freebody("print", id);
  const scene = JSON.parse(text) as Scene;
  const cut = (duration: number) => JSON.stringify({ ...scene, world: { ...scene.world, duration } });
  if (id.startsWith("showpieces/")) return cut(1.6);
  if (scene.world?.gravitation && !scene.puzzle) return cut(2000); // a comet's year has too many rows
  return scene.puzzle ? freebody("print", id, "--solved") : text;
}

test("every lab, every puzzle's solution, the island and a pile give the same bits as natively", async ({
  app,
  page,
}) => {
  const ids = freebody("list").match(/^\S+/gm) ?? [];
  expect(ids.filter((id) => id.startsWith("labs/")).length).toBeGreaterThanOrEqual(36);
  expect(ids.filter((id) => id.startsWith("puzzles/")).length).toBe(60);

  test.slow();
  await app.open();
  const rate = 10;
  const scenes = [...ids.map((id) => ({ id, text: builtIn(id) })), { id: "200 boxes", text: pile(200, 4) }];
  for (const { id, text } of scenes) {
    const native = freebody("run", write("scene.freebody", text), "--rate", String(rate));
    const inPage = await page.evaluate((given) => window.freebody.run(given.text, given.rate), { text, rate });
    expect(native.split("\n").length, id).toBeGreaterThan(3);
    expect.soft(inPage === native, id).toBe(true);
  }
});
