// What the page says: to everyone for a while, until it is closed, or only to a screen reader.
import { useEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../store";
import { IconButton } from "./buttons";
import { classes, useShell, useView } from "./context";

/** ms. */
function timeToRead(text: string): number {
  return 3000 + 60 * Math.min(text.length, 300);
}

/** Over the ground and clear of the cards, but above the status and any hint. */
function lowIn(canvas: HTMLElement, aboveHint: boolean): Record<string, string> {
  const { left, right, bottom, width } = canvas.getBoundingClientRect();
  if (width === 0) return {};
  return {
    top: "auto",
    left: `calc(${left}px + 1rem)`,
    right: `calc(100% - ${right}px + 1rem)`,
    bottom: `calc(${innerHeight - bottom}px + ${aboveHint ? 7 : 4.2}rem)`,
  };
}

/** It shows only those that come after it is there, unless it is the page's own. */
export function Message({ fromTheStart = false }) {
  const { message, hintMatters, docks } = useView();
  const { text, error, serial } = message;
  const { canvas } = useShell().picture;
  const [past, setPast] = useState(fromTheStart ? 0 : serial);
  useEffect(() => {
    const timer = setTimeout(setPast, timeToRead(text), serial);
    return () => clearTimeout(timer);
  }, [text, serial]);
  const isInPicture = fromTheStart && docks.page.panel === null && serial !== past;
  return (
    <div class="messages" role="status" style={isInPicture ? lowIn(canvas, hintMatters) : {}}>
      {serial !== past && text !== "" && (
        <p key={serial} class={classes("message", error && "bad")}>
          {text}
        </p>
      )}
    </div>
  );
}

export function Warning() {
  const { warning } = useShell();
  const text = useStore(warning);
  if (text === "") return null;
  return (
    <div class="warning" role="alert">
      <p>{text}</p>
      <IconButton icon="close" label="Close this warning" onClick={() => warning.set("")} />
    </div>
  );
}

/** Says what others see in the picture: events, the end of a run, a shot's outcome, the selection, and trouble. */
export function Announcer() {
  const shell = useShell();
  const region = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const betweenEvents = 1500; // ms; a rattle would otherwise drown all else
    const mostKept = 4;
    const announce = (text: string) => {
      const log = region.current;
      log?.append(Object.assign(document.createElement("p"), { textContent: text }));
      if (log && log.childElementCount > mostKept) log.firstChild?.remove();
    };
    let view = shell.view.value;
    let playing = false;
    let quietUntil = 0;
    const stops = [
      shell.view.follow((next) => {
        if (next.title !== view.title) announce(`${next.title} is open`);
        if (next.selection !== view.selection) announce(`${next.selection || "Nothing"} selected`);
        if (next.verdict !== view.verdict && next.verdict !== "") announce(next.verdict);
        if (next.status !== view.status) announce(next.status);
        view = next;
      }),
      shell.timeline.follow((line) => {
        if (line.passed !== "" && (!line.playing || performance.now() > quietUntil)) {
          announce(line.passed);
          quietUntil = performance.now() + betweenEvents;
        }
        if (line.playing !== playing) announce(line.playing ? "Playing" : `Paused at ${line.clock}`);
        playing = line.playing;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [shell]);
  return <div ref={region} class="unseen" role="log" aria-label="Events" />;
}
