// A chart as the studio has drawn it. The keyboard moves a pen over it, which Enter puts down and lifts.
import { useMemo, useRef, useState } from "preact/hooks";
import type { ChartAct, Point } from "../protocol";
import { zoom } from "../screen";
import { classes, scaled, useShell, useSize, useView } from "./context";
import { type FieldProps, pathOf } from "./field";

const ways: Record<string, Point> = {
  ArrowLeft: { x: -1 / 40, y: 0 },
  ArrowRight: { x: 1 / 40, y: 0 },
  ArrowUp: { x: 0, y: -1 / 20 },
  ArrowDown: { x: 0, y: 1 / 20 },
};

export function Chart(props: FieldProps) {
  const { panel, field } = props;
  const shell = useShell();
  const { dark } = useView();
  const ref = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(ref);
  const [pen, setPen] = useState<(Point & { down: boolean }) | null>(null);
  const drawn = useMemo(
    () => (width > 0 ? shell.engine.call("chart", panel, field.id, width, height) : null),
    [shell, panel, field.id, field.version, width, height, dark],
  );

  const report = (act: ChartAct, { x, y }: Point) =>
    shell.act("pointAtChart", panel, field.id, width, height, act, { x, y });
  const point = (act: ChartAct) => (event: PointerEvent) => {
    const box = event.currentTarget as HTMLElement;
    if (act === "press" && event.button === 0) box.setPointerCapture(event.pointerId);
    if (!box.hasPointerCapture(event.pointerId)) return;
    const { left, top } = box.getBoundingClientRect();
    report(act, { x: (event.clientX - left) / zoom(), y: (event.clientY - top) / zoom() });
    if (act === "release") shell.leaveField();
  };
  const press = (event: KeyboardEvent) => {
    const way = ways[event.key];
    if (!drawn || (!way && event.key !== "Enter")) return;
    event.preventDefault();
    const { left, top, right, bottom } = drawn;
    const from = pen ?? { x: left, y: (top + bottom) / 2, down: false };
    const next = {
      x: Math.min(Math.max(from.x + (way?.x ?? 0) * (right - left), left), right),
      y: Math.min(Math.max(from.y + (way?.y ?? 0) * (bottom - top), top), bottom),
      down: way ? from.down : !from.down,
    };
    setPen(next);
    if (!way) report(next.down ? "press" : "release", next);
    else if (next.down) report("drag", next);
  };

  return (
    <div
      ref={ref}
      class="chart"
      data-field={pathOf(props)}
      role="application"
      aria-roledescription="graph"
      aria-label={drawn?.words.join(". ") ?? field.label}
      title={[field.help, ...(drawn?.words ?? [])].join("\n").trim()}
      tabIndex={0}
      onPointerDown={point("press")}
      onPointerMove={point("drag")}
      onPointerUp={point("release")}
      onPointerCancel={point("release")}
      onKeyDown={press}
      onBlur={() => {
        if (pen?.down) report("release", pen);
        setPen(null);
      }}
    >
      {/* The studio has escaped every text in it. */}
      <svg
        aria-hidden="true"
        viewBox={`0 0 ${width} ${height}`}
        dangerouslySetInnerHTML={{ __html: drawn?.svg ?? "" }}
      />
      {pen && <i class={classes("pen", pen.down && "down")} style={{ left: scaled(pen.x), top: scaled(pen.y) }} />}
    </div>
  );
}
