// How the tests and the benchmark start the browser and the native program.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

const program = resolve("build/freebody");
export const pageFile = resolve("build/freebody.html");

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  // With no graphics card, WebGL2 is drawn in software.
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
};

/** Gives what it printed. */
export function freebody(...words: string[]): string {
  const env = { ...process.env, XDG_DATA_HOME: resolve("build/browser-tests/data") };
  return execFileSync(program, words, { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe", env });
}

/** Boxes that fall in a loose heap of 5 × 5 columns, each turned its own way. */
export function pile(boxes: number, duration: number): string {
  const bodies = Array.from({ length: boxes }, (_, i) => ({
    name: `box${i}`,
    shape: "box",
    size: [0.5, 0.5, 0.5],
    position: [0.9 * (i % 5) + 0.01 * (i % 7), 0.5 + 0.9 * Math.floor(i / 25), 0.9 * (Math.floor(i / 5) % 5)],
    rotation: [(37 * i) % 90, (53 * i) % 90, (11 * i) % 90],
    friction: 0.5,
  }));
  return JSON.stringify({ freebody: 2, world: { duration }, bodies: [{ name: "floor", shape: "ground" }, ...bodies] });
}
