// What every part of the page shares, and the loop that keeps the page abreast of the studio.
import type { ComponentChild } from "preact";
import { type Engine, Trouble } from "./engine";
import { Picture } from "./picture";
import type { Calls, Tables, Timeline, View } from "./protocol";
import { Store } from "./store";

// Milliseconds.
const slice = 10;
const betweenPanels = 100;
const untilStill = 150;

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

export interface Popup {
  key: number;
  content: ComponentChild;
}

export class Shell {
  readonly tables: Tables;
  readonly picture: Picture;
  readonly view: Store<View>;
  readonly timeline: Store<Timeline>;
  readonly popups = new Store<Popup[]>([]);
  /** It stays until it is closed. */
  readonly warning = new Store("");
  mostTicks = 10;
  /** Called after anything that may have made a request. */
  serveRequests: () => void = () => undefined;

  private touched = true;
  private frameIsDue = false;
  private sliceIsDue = false;
  private lastTick: number | null = null;
  private lastView = 0;
  private stillAt = 0;
  private popupCount = 0;
  private readonly slices = new MessageChannel(); // unlike a timer, it is not slowed down

  constructor(
    readonly engine: Engine,
    context: WebGL2RenderingContext,
  ) {
    this.tables = engine.call("tables");
    this.picture = new Picture(engine, context, () => this.changed());
    this.view = new Store(engine.call("view"));
    this.timeline = new Store(engine.call("timeline", this.mostTicks));
    this.slices.port1.onmessage = () => this.runSlice();
    // A quick second key may come before the next frame. The parts render between listeners, so it meets the new view.
    const catchUp = () => this.touched && this.view.set(engine.call("view"));
    addEventListener("keydown", catchUp, { capture: true });
  }

  /** For a call that may change the studio. A refusal is said, and gives undefined. */
  act<Name extends keyof Calls>(name: Name, ...given: Parameters<Calls[Name]>): ReturnType<Calls[Name]> | undefined {
    try {
      return this.engine.call(name, ...given);
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      this.engine.call("say", error.message, true);
      return undefined;
    } finally {
      this.engine.call("needs");
      this.serveRequests();
      this.changed();
    }
  }

  changed(): void {
    this.touched = true;
    this.redraw();
  }

  /** More is likely to follow, so pictures may be quick until things are still. */
  moved(): void {
    this.stillAt = performance.now() + untilStill;
    this.serveRequests();
    this.redraw();
  }

  redraw(): void {
    if (this.frameIsDue) return;
    this.frameIsDue = true;
    requestAnimationFrame((now) => this.frame(now));
  }

  /** Gives the keyboard back to the scene, or to the page that covers it. */
  leaveField(): void {
    if (isDialogOpen()) return;
    (document.querySelector<HTMLElement>(".page") ?? this.picture.canvas).focus({ preventScroll: true });
  }

  /** Shows a dialog until it calls `close`. */
  pop<Result>(make: (close: (result: Result) => void) => ComponentChild): Promise<Result> {
    const key = ++this.popupCount;
    return new Promise((resolve) => {
      const content = make((result) => {
        this.popups.set(this.popups.value.filter((popup) => popup.key !== key));
        resolve(result);
      });
      this.popups.set([...this.popups.value, { key, content }]);
    });
  }

  private frame(now: number): void {
    const { engine, picture } = this;
    this.frameIsDue = false;
    const visible = picture.measure();
    engine.call("tick", (now - (this.lastTick ?? now)) / 1000, slice);
    engine.call("work", this.touched ? slice : 0);
    const { frame: moving, work: working } = engine.call("needs");
    this.lastTick = moving ? now : null;
    this.serveRequests();

    const stirred = moving || now < this.stillAt;
    if (this.touched || !stirred || now - this.lastView > betweenPanels) {
      this.touched = false;
      this.lastView = now;
      this.view.set(engine.call("view"));
    }
    this.timeline.set(engine.call("timeline", this.mostTicks));
    if (visible) this.draw(picture.inSoftware && (stirred || working));
    if (stirred) this.redraw();
    if (working) this.askForSlice();
  }

  /** A driver may refuse a shader that is first needed now. The numbers do not depend on the picture. */
  private draw(quick: boolean): void {
    try {
      this.picture.draw(quick);
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      if (!this.picture.lost) this.warning.set(`This scene cannot be drawn here. ${error.message}`);
    }
  }

  private askForSlice(): void {
    if (!this.sliceIsDue) this.slices.port2.postMessage(null);
    this.sliceIsDue = true;
  }

  private runSlice(): void {
    this.sliceIsDue = false;
    this.engine.call("work", slice);
    const needs = this.engine.call("needs");
    this.serveRequests();
    if (needs.work) this.askForSlice();
    if (needs.frame || !needs.work || performance.now() - this.lastView > 2 * betweenPanels) this.redraw();
  }
}
