// The mouse, the wheel and fingers on the picture.
import type { Point, Pointer, PointerButton } from "./protocol";
import type { Shell } from "./shell";

/** By `MouseEvent.button`. */
const buttons: PointerButton[] = ["left", "middle", "right"];

/** By `WheelEvent.deltaMode`: pixels, lines and pages. */
const deltasInANotch = [100, 3, 1];

/** A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps than any wheel's. */
const pinchGain = 6;
const largestPinchStep = 40;

function midpointAndGap([a, b]: Point[]): [Point, number] | null {
  return a && b ? [{ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, Math.hypot(a.x - b.x, a.y - b.y)] : null;
}

export function listenToPointers(shell: Shell): void {
  const { engine, picture } = shell;
  const { canvas } = picture;
  const fingers = new Map<number, Point>();
  let pinching = false; // until every finger has left

  const pointerOf = (event: MouseEvent): Pointer => ({
    at: picture.pixelAt(event),
    button: buttons[event.button] ?? "left",
    shift: event.shiftKey,
    control: event.ctrlKey || event.metaKey,
    finger: event instanceof PointerEvent && event.pointerType === "touch",
  });
  const isKnown = (event: PointerEvent) => event.button <= 2;

  canvas.addEventListener("pointerdown", (event) => {
    if (!isKnown(event)) return;
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") fingers.set(event.pointerId, picture.pixelAt(event));
    pinching = fingers.size > 1;
    if (pinching) shell.act("cancelPointer");
    else shell.act("press", pointerOf(event));
  });

  canvas.addEventListener("pointermove", (event) => {
    const before = midpointAndGap([...fingers.values()]);
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, picture.pixelAt(event));
    const after = midpointAndGap([...fingers.values()]);
    if (before && after) {
      const [[from, narrow], [to, wide]] = [before, after];
      engine.call("pinch", from, to, narrow > 0 ? wide / narrow : 1);
      shell.moved();
    } else if (!pinching && isKnown(event) && engine.call("move", pointerOf(event))) {
      shell.moved();
    }
  });

  const lift = (event: PointerEvent) => {
    fingers.delete(event.pointerId);
    if (event.type !== "pointerup") shell.act("cancelPointer");
    else if (!pinching && isKnown(event)) shell.act("release", pointerOf(event));
    if (fingers.size === 0) pinching = false;
  };
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);
  canvas.addEventListener("pointerleave", lift);

  const turn = (event: WheelEvent) => {
    // Within another page the wheel scrolls that, until the picture has been clicked.
    if (window.self !== window.top && !document.hasFocus()) return;
    event.preventDefault();
    const gain = event.ctrlKey && Math.abs(event.deltaY) < largestPinchStep ? pinchGain : 1;
    const notch = (deltasInANotch[event.deltaMode] ?? 1) / gain;
    engine.call("wheel", pointerOf(event), -event.deltaY / notch, -event.deltaX / notch);
    shell.moved();
  };
  canvas.addEventListener("wheel", turn, { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
