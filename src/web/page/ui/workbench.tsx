// The picture and the panels round it: side by side as in the window, or on a small screen in one sheet.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Tab, View } from "../protocol";
import { IconButton } from "./buttons";
import { classes, scaled, useMedia, useShell, useView } from "./context";
import { ToolStrip } from "./header";
import { Icon } from "./icons";
import { Outliner } from "./outliner";
import { PanelView } from "./panel";
import { Splitter, useSplit } from "./splitter";
import { CatchingUp, TimelineBar } from "./timeline";

function Viewport({ children }: { children?: ComponentChildren }) {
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
function FloatingHint() {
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

export function WideWorkbench() {
  const shell = useShell();
  const { docks, outliner, hint, hintMatters } = useView();
  const { right, bottom } = docks;
  const isTouch = useMedia("(pointer: coarse)");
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
        <Viewport>{isTouch && <FloatingHint />}</Viewport>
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
          <p class={classes("hint", hintMatters && "strong")}>{!(isTouch && hintMatters) && hint}</p>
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

type Part = "right" | "bottom" | "tree" | "tools" | null;

/** The sheet has room for one panel, so it turns to whichever the studio has just brought up. */
function usePart(): [Part, (part: Part) => void] {
  const shell = useShell();
  const [part, setPart] = useState<Part>("right");
  useLayoutEffect(() => {
    const panelsIn = ({ docks, source }: View) => ({ source, right: docks.right.panel, bottom: docks.bottom.panel });
    let before = panelsIn(shell.view.value);
    return shell.view.follow((view) => {
      const now = panelsIn(view);
      // These two follow the selection, which is no reason to leave a graph.
      const isNews = now.right?.id !== before.right?.id && !["scene", "properties"].includes(now.right?.id ?? "scene");
      if (now.source !== before.source || isNews) setPart("right");
      else if (now.bottom && now.bottom.id !== before.bottom?.id) setPart("bottom");
      before = now;
    });
  }, [shell]);
  return [part, setPart];
}

/** A tap on the tab that is open folds the sheet away. */
export function CompactWorkbench() {
  const shell = useShell();
  const { docks } = useView();
  const [isTall, setTall] = useState(false);
  const [part, setPart] = usePart();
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
        <Viewport>
          <FloatingHint />
        </Viewport>
        <TimelineBar />
      </div>
      <section class={classes("sheet", shown !== undefined && "open", isTall && "tall")} aria-label="Panels">
        <div class="sheet-bar">
          <Tabs label="Panels" tabs={tabs} shown={shown} choose={choose} />
          {shown !== undefined && (
            <IconButton
              icon={isTall ? "down" : "up"}
              label={isTall ? "Make the panel smaller" : "Make the panel larger"}
              onClick={() => setTall(!isTall)}
            />
          )}
        </div>
        {panel && <PanelView panel={panel} />}
        {part === "tree" && <Outliner />}
        {part === "tools" && <ToolStrip labelled />}
      </section>
    </>
  );
}
