import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../store";
import { IconButton, Toolbar } from "./buttons";
import { useShell, useSize, useView } from "./context";

const pixelsATick = 64;
const stepsAlong = 50; // for the arrow keys
const noticeDelay = 600; // ms before a wait is worth a word

function Track() {
  const shell = useShell();
  const line = useStore(shell.timeline);
  const track = useRef<HTMLDivElement>(null);
  const { width } = useSize(track);
  useLayoutEffect(() => {
    shell.mostTicks = Math.max(2, Math.floor(width / pixelsATick));
    shell.redraw();
  }, [shell, width]);

  const share = (time: number) => `${line.duration > 0 ? 100 * Math.min(time / line.duration, 1) : 0}%`;
  const stretch = (from: number, to: number) => ({ left: share(from), width: share(Math.max(to - from, 0)) });
  const point = (event: PointerEvent) => {
    const box = track.current?.getBoundingClientRect();
    if (box) shell.act("scrub", (line.duration * (event.clientX - box.left)) / box.width);
  };
  const press = (event: KeyboardEvent) => {
    const steps = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, End: stepsAlong }[event.key];
    if (steps === undefined) return;
    event.preventDefault();
    shell.act("scrub", line.cursor + (steps * line.duration) / stepsAlong);
  };
  // A screen reader would otherwise read out every frame.
  const spoken = line.playing ? { now: 0, text: "Playing" } : { now: line.cursor, text: line.clock };

  return (
    <div
      class="time"
      role="slider"
      tabIndex={0}
      title="Drag to move through the run. Diamonds are impacts and other events"
      aria-label="Time"
      aria-valuemin={0}
      aria-valuemax={line.duration}
      aria-valuenow={spoken.now}
      aria-valuetext={spoken.text}
      aria-busy={line.busy && !line.playing}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        point(event);
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) point(event);
      }}
      onKeyDown={press}
    >
      <div class="track" ref={track}>
        <i class="range" style={stretch(line.begin, line.end)} />
        <i class="played" style={stretch(Math.min(line.begin, line.shown), line.shown)} />
        {line.marks.map(({ kind, time, end, label }) => (
          <i
            class={`mark ${kind}`}
            title={label}
            style={kind === "grab" ? stretch(time, end) : { left: share(time) }}
          />
        ))}
        {line.ticks.map(({ time, label }) => (
          <span style={{ left: share(time) }}>{label}</span>
        ))}
        <i class="knob" style={{ left: share(line.cursor) }} />
      </div>
    </div>
  );
}

function Clock() {
  return <span class="clock">{useStore(useShell().timeline).clock}</span>;
}

function Speed() {
  return <span class="speed spare">{useStore(useShell().timeline).speed}</span>;
}

/** While the run is worked out up to a time far ahead. */
export function CatchingUp() {
  const shell = useShell();
  const { busy, playing, shown, cursor } = useStore(shell.timeline);
  const waiting = busy && !playing && cursor > shown;
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    const timer = waiting ? setTimeout(setOverdue, noticeDelay, true) : undefined;
    return () => clearTimeout(timer);
  }, [waiting]);
  if (!waiting || !overdue) return null;
  return (
    <div class="catching-up">
      <progress aria-label="Working out the run" value={shown} max={cursor} />
      <IconButton icon="close" label="Stop here" onClick={() => shell.act("scrub", shown)} />
    </div>
  );
}

/** `children` stand at its end. */
export function TimelineBar({ children }: { children?: ComponentChildren }) {
  const { beforeTrack, afterTrack } = useView().toolbars;
  if (beforeTrack.length === 0) return null;
  return (
    <div class="timeline" role="group" aria-label="Timeline">
      <Toolbar buttons={beforeTrack} />
      <Track />
      <Clock />
      <Toolbar buttons={afterTrack.slice(0, 1)} />
      {afterTrack.length > 0 && <Speed />}
      <Toolbar buttons={afterTrack.slice(1)} />
      {children}
    </div>
  );
}
