// What a script may ask of the page, as `window.freebody`. The tests and the benchmark do.
import type { Point } from "./protocol";
import { density } from "./screen";
import type { Shell } from "./shell";

interface Scripting {
  /** What `freebody run --rate RATE --columns COLUMNS` prints for a scene's text. It takes as long as it takes. */
  run(scene: string, rate?: number, columns?: string): string;

  /** Where a body's centre is shown, in CSS pixels from the window's corner. */
  placeOf(body: string): Point | null;
}

declare global {
  interface Window {
    freebody: Scripting;
  }
}

export function scriptingOf({ engine, picture }: Shell): Scripting {
  return {
    run: (scene, rate = 60, columns = "") => engine.call("run", scene, rate, columns),
    placeOf(body): Point | null {
      const pixel = engine.call("placeOf", body);
      const { left, top } = picture.canvas.getBoundingClientRect();
      return pixel && { x: left + pixel.x / density(), y: top + pixel.y / density() };
    },
  };
}
