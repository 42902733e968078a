// The picture and the panels round it: side by side as in the window, or on a small screen in one sheet.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Tab } from "../protocol";
import { IconButton } from "./buttons";
import { classes, scaled, useShell, useView } from "./context";
import { ToolStrip } from "./header";
import { Icon } from "./icons";
import { Outliner } from "./outliner";
import { PanelView } from "./panel";
import { Splitter, useSplit } from "./splitter";
import { CatchingUp, TimelineBar } from "./timeline";

function Viewport() {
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
    </div>
  );
}

function Tabs({
  label,
  tabs,
  shown,
  choose,
}: {
  label: string;
  tabs: Tab[];
  shown: string | undefined;
  choose: (id: string) => void;
}) {
  return (
    <div class="tabs" role="group" aria-label={label}>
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

export function WideWorkbench() {
  const shell = useShell();
  const { docks, outliner, hint, toolInHand } = useView();
  const { right, bottom } = docks;
  const [treeSplit, rightSplit, bottomSplit] = [
    useSplit(164, 120, 400),
    useSplit(352, 300, 640),
    useSplit(240, 150, 700),
  ];
  return (
    <>
      {outliner.shown && (
        <section class="outliner" aria-label="The scene's tree" style={{ width: scaled(treeSplit.size) }}>
          <Outliner />
          <Splitter label="Width of the outliner" split={treeSplit} edge="right" />
        </section>
      )}
      <ToolStrip />
      <div class="middle">
        <Viewport />
        <TimelineBar />
        {bottom.panel && (
          <section class="bottom" aria-label={bottom.panel.title} style={{ flexBasis: scaled(bottomSplit.size) }}>
            <Splitter label="Height of the lower panel" split={bottomSplit} edge="top" />
            <PanelView panel={bottom.panel} />
          </section>
        )}
        <div class="footer">
          <Tabs
            label="Lower panels"
            tabs={bottom.tabs}
            shown={bottom.panel?.id}
            choose={(id) => (id === bottom.panel?.id ? shell.act("hide", "bottom") : shell.act("show", id))}
          />
          {bottom.panel && (
            <IconButton
              icon="down"
              label="Close the lower panel"
              kind="small"
              onClick={() => shell.act("hide", "bottom")}
            />
          )}
          <p class={classes("hint", toolInHand && "strong")}>{hint}</p>
        </div>
      </div>
      {right.panel && (
        <section class="right" aria-label={right.panel.title} style={{ width: scaled(rightSplit.size) }}>
          <Splitter label="Width of the side panel" split={rightSplit} edge="left" />
          <Tabs label="Side panels" tabs={right.tabs} shown={right.panel.id} choose={(id) => shell.act("show", id)} />
          <PanelView panel={right.panel} />
        </section>
      )}
    </>
  );
}

const treeTab: Tab = { id: "tree", title: "Tree", icon: "outliner" };
const toolsTab: Tab = { id: "tools", title: "Tools", icon: "move" };

/** A tap on the tab that is open folds the sheet away. */
export function CompactWorkbench() {
  const shell = useShell();
  const { docks, hint, toolInHand } = useView();
  const [part, setPart] = useState<"right" | "bottom" | "tree" | "tools" | null>("right");
  const panel = part === "right" || part === "bottom" ? docks[part].panel : null;
  const shown = panel?.id ?? (part === "tree" || part === "tools" ? part : undefined);
  const [first, ...rest] = docks.right.tabs;
  const choose = (id: string) => {
    if (id === shown) setPart(null);
    else if (id === "tree" || id === "tools") setPart(id);
    else {
      setPart(docks.right.tabs.some((tab) => tab.id === id) ? "right" : "bottom");
      shell.act("show", id);
    }
  };
  const [graphs, ...analysis] = docks.bottom.tabs;
  const tabs = [first, graphs, ...rest, ...analysis, treeTab, toolsTab].filter((tab) => tab !== undefined);
  return (
    <>
      <div class="middle">
        <Viewport />
        {toolInHand && <p class="hint strong">{hint}</p>}
        <TimelineBar />
      </div>
      <section class={classes("sheet", shown !== undefined && "open")} aria-label="Panels">
        <Tabs label="Panels" tabs={tabs} shown={shown} choose={choose} />
        {panel && <PanelView panel={panel} />}
        {part === "tree" && <Outliner />}
        {part === "tools" && <ToolStrip labelled />}
      </section>
    </>
  );
}
