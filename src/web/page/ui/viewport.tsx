// The picture, and what lies over it.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useShell, useView } from "./context";
import { CatchingUp } from "./timeline";

export function Viewport({ children }: { children?: ComponentChildren }) {
  const shell = useShell();
  const { title, status } = useView();
  const ref = useRef<HTMLDivElement>(null);
  const { canvas, lost } = shell.picture;
  useLayoutEffect(() => {
    ref.current?.prepend(canvas);
    canvas.tabIndex = 0;
    canvas.setAttribute("role", "application");
  }, [canvas]);
  useLayoutEffect(() => {
    canvas.setAttribute("aria-label", `Scene: ${title}. ${status}. The panel Readings has its numbers`);
  }, [canvas, title, status]);
  return (
    <div class="viewport">
      <div ref={ref} />
      {lost && (
        <p role="alert">
          The browser has taken the picture away for a moment. Nothing is lost. If it stays away, reload the page.
        </p>
      )}
      <CatchingUp />
      {children}
    </div>
  );
}

/** It lies over the picture, which must keep its size under a finger. */
export function FloatingHint() {
  const shell = useShell();
  const { hint, hintMatters, toolInHand } = useView();
  if (!hintMatters || hint === "") return null;
  return (
    <div class="floating-hint">
      <p>{hint}</p>
      {toolInHand && (
        <button class="button" onClick={() => shell.act("perform", "deselect")}>
          Cancel
        </button>
      )}
    </div>
  );
}
