import { useState } from "preact/hooks";
import { zoom } from "../screen";

/** A length that the user can drag, in a laptop's pixels. */
interface Split {
  size: number;
  min: number;
  max: number;
  resize: (size: number) => void;
}

export function useSplit(usual: number, min: number, max: number): Split {
  const [size, setSize] = useState(usual);
  return { size, min, max, resize: (wanted) => setSize(Math.round(Math.min(Math.max(wanted, min), max))) };
}

interface SplitterProps {
  label: string;
  split: Split;
  /** Of the part that it sizes. */
  edge: "left" | "right" | "top";
}

export function Splitter({ label, split, edge }: SplitterProps) {
  const sign = edge === "right" ? 1 : -1;
  const drag = (event: PointerEvent) => {
    const bar = event.currentTarget as HTMLElement;
    if (!bar.hasPointerCapture(event.pointerId)) return;
    const part = bar.parentElement?.getBoundingClientRect();
    if (!part) return;
    const size = {
      left: part.right - event.clientX,
      right: event.clientX - part.left,
      top: part.bottom - event.clientY,
    }[edge];
    split.resize(size / zoom());
  };
  return (
    <div
      class="splitter"
      data-edge={edge}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={edge === "top" ? "horizontal" : "vertical"}
      aria-valuenow={split.size}
      aria-valuemin={split.min}
      aria-valuemax={split.max}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onKeyDown={({ key }) => {
        split.resize(split.size + sign * 20 * ({ ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key] ?? 0));
      }}
    />
  );
}
