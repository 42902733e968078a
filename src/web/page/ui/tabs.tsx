import { useLayoutEffect, useRef } from "preact/hooks";
import type { Dock, Tab, View } from "../protocol";
import { Icon } from "./icons";

/** Those that the mode offers just now. */
export function tabsOf({ docks, toolbars }: View, dock: Dock): Tab[] {
  return docks[dock].tabs.filter(({ id }) => toolbars.tabs.includes(id));
}

interface TabsProps {
  label: string;
  tabs: Tab[];
  shown: string | undefined;
  /** A press on the open one closes its panel, so they are toggles. Else one is always chosen. */
  closes?: boolean;
  choose: (id: string) => void;
}

export function Tabs({ label, tabs, shown, closes = false, choose }: TabsProps) {
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would scroll a page that this one is framed in.
    const [box, open] = [strip.current, strip.current?.querySelector<HTMLElement>(".open")];
    if (box && open) box.scrollLeft = open.offsetLeft - (box.clientWidth - open.offsetWidth) / 2;
  }, [shown]);
  return (
    <div ref={strip} class="tabs" role={closes ? "group" : "tablist"} aria-label={label}>
      {tabs.map(({ id, title, icon }) => (
        <button
          key={id}
          class={id === shown ? "open" : undefined}
          data-tab={id}
          {...(closes ? { "aria-pressed": id === shown } : { role: "tab", "aria-selected": id === shown })}
          title={`${closes && id === shown ? "Close" : "Show"} the panel “${title}”`}
          onClick={() => choose(id)}
        >
          <Icon name={icon} />
          {title}
        </button>
      ))}
    </div>
  );
}
