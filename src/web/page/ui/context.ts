// Hooks that the page's parts share.
import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../protocol";
import { zoom } from "../screen";
import type { Shell } from "../shell";
import { useStore } from "../store";

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error("this part stands outside the app");
  return shell;
}

export function useView(): View {
  return useStore(useShell().view);
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const list = matchMedia(query);
    list.onchange = () => setMatches(list.matches);
    return () => (list.onchange = null);
  }, [query]);
  return matches;
}

/** In a laptop's pixels. */
export function useSize(element: RefObject<Element>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width / zoom(), height: entry.contentRect.height / zoom() });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

export function classes(...names: (string | false)[]): string {
  return names.filter(Boolean).join(" ");
}

/** A laptop's pixels, as a length that grows with the page. */
export function scaled(pixels: number): string {
  return `calc(${pixels} * var(--px))`;
}
