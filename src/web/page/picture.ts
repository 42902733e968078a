// The canvas, and its WebGL context.
import type { Engine } from "./engine";
import type { Point } from "./protocol";
import { density, letteringFor } from "./screen";

/** Null if the browser has no WebGL2. The renderer brings its own depth and smoothing. */
export function newContext(): WebGL2RenderingContext | null {
  return document.createElement("canvas").getContext("webgl2", { antialias: false, depth: false });
}

function drawsInSoftware(context: WebGL2RenderingContext): boolean {
  const names = context.getExtension("WEBGL_debug_renderer_info");
  return /swiftshader|llvmpipe|basic render|software/i.test(
    String(context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER)),
  );
}

export class Picture {
  readonly canvas: HTMLCanvasElement;
  readonly inSoftware: boolean;
  private size = { width: 0, height: 0 };

  /** `changed` is called when it needs drawing again, or has been lost. */
  constructor(
    private readonly engine: Engine,
    private readonly context: WebGL2RenderingContext,
    changed: () => void,
  ) {
    this.canvas = context.canvas as HTMLCanvasElement;
    this.inSoftware = drawsInSoftware(context);
    engine.drawWith(context);
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // or it never comes back
      engine.call("useContext", false);
      changed();
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      engine.drawWith(context);
      changed();
    });
    new ResizeObserver(changed).observe(this.canvas);
  }

  get lost(): boolean {
    return this.context.isContextLost();
  }

  /** Tells the studio the size on the screen. Gives false while it is not there. */
  measure(): boolean {
    const { clientWidth, clientHeight } = this.canvas;
    const width = Math.round(clientWidth * density());
    const height = Math.round(clientHeight * density());
    if (width === 0 || height === 0) return false;
    this.size = { width, height };
    this.engine.call("resize", width, height, density() * letteringFor(clientWidth, clientHeight));
    const panel = document.querySelector<HTMLElement>(".right.floating");
    this.engine.call("cover", panel ? (panel.offsetLeft + panel.offsetWidth) * density() : 0);
    return true;
  }

  draw(quick: boolean): void {
    this.resize(this.size.width, this.size.height);
    this.canvas.style.cursor = this.engine.call("draw", quick);
    if (performance.getEntriesByName("first picture").length === 0) performance.mark("first picture");
  }

  /** A copy of what `draw` leaves on the canvas, which then needs drawing again. Null if nothing was drawn. */
  photograph(width: number, height: number, draw: () => boolean): HTMLCanvasElement | null {
    this.resize(width, height);
    if (!draw()) return null;
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    copy.getContext("2d")?.drawImage(this.canvas, 0, 0);
    return copy;
  }

  pixelAt(event: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: (event.clientX - left) * density(), y: (event.clientY - top) * density() };
  }

  private resize(width: number, height: number): void {
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
  }
}
