// A lab or a level, with a picture that is drawn once it has come into view.
import { useLayoutEffect, useRef } from "preact/hooks";
import { density } from "../screen";
import type { Shell } from "../shell";
import { classes, useShell } from "./context";
import { attributesOf, type FieldProps, pathOf, useHandBack } from "./field";

const pictures = new Map<string, HTMLCanvasElement>();
const orders: (() => void)[] = [];

/** One between two frames, so that the page still answers. */
function order(draw: () => void): void {
  const next = () => {
    orders[0]?.();
    orders.shift();
    if (orders.length > 0) requestAnimationFrame(() => setTimeout(next));
  };
  if (orders.push(draw) === 1) setTimeout(next);
}

function photograph(shell: Shell, panel: string, id: string, frame: HTMLElement): HTMLCanvasElement | null {
  const [width, height] = [Math.round(frame.clientWidth * density()), Math.round(frame.clientHeight * density())];
  if (width === 0) return null;
  shell.redraw();
  return shell.picture.photograph(width, height, () => shell.engine.call("drawCard", panel, id, width, height));
}

export function Card(props: FieldProps) {
  const { panel, field } = props;
  const shell = useShell();
  const handBack = useHandBack(props);
  const ref = useRef<HTMLSpanElement>(null);
  const { lost } = shell.picture;

  useLayoutEffect(() => {
    const frame = ref.current;
    const key = pathOf(props);
    const hang = (picture: HTMLCanvasElement | null | undefined) => {
      if (!picture) return false;
      pictures.set(key, picture);
      frame?.replaceChildren(picture);
      return true;
    };
    if (!frame || hang(pictures.get(key))) return undefined;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      order(() => hang(photograph(shell, panel, field.id, frame)));
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }, [shell, panel, field.id, lost]);

  return (
    <button
      {...attributesOf(props)}
      aria-label={undefined}
      aria-current={field.on || undefined}
      class={classes("card", field.on && "on")}
      onClick={() => handBack("")}
    >
      <span ref={ref} class="card-picture" />
      <strong>{field.label}</strong>
      <small>{field.note}</small>
    </button>
  );
}
