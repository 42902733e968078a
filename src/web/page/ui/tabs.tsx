import { useLayoutEffect, useRef } from "preact/hooks";
import type { Tab } from "../protocol";
import { Icon } from "./icons";

interface TabsProps {
  label: string;
  tabs: Tab[];
  shown: string | undefined;
  choose: (id: string) => void;
}

export function Tabs({ label, tabs, shown, choose }: TabsProps) {
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would scroll a page that this one is framed in.
    const [box, open] = [strip.current, strip.current?.querySelector<HTMLElement>("[aria-pressed=true]")];
    if (box && open) box.scrollLeft = open.offsetLeft - (box.clientWidth - open.offsetWidth) / 2;
  }, [shown]);
  return (
    <div ref={strip} class="tabs" role="group" aria-label={label}>
      {tabs.map(({ id, title, icon }) => (
        <button
          key={id}
          data-tab={id}
          aria-pressed={id === shown}
          title={`Show the panel “${title}”`}
          onClick={() => choose(id)}
        >
          <Icon name={icon} />
          {title}
        </button>
      ))}
    </div>
  );
}
