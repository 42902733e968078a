// On a small screen: the picture, and all the panels in one sheet.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Tab, View } from "../protocol";
import { ActionButton, IconButton } from "./buttons";
import { classes, useShell, useView } from "./context";
import { ToolStrip } from "./header";
import { Outliner } from "./outliner";
import { PanelView } from "./panel";
import { Tabs, tabsOf } from "./tabs";
import { TimelineBar } from "./timeline";
import { FloatingHint, Viewport } from "./viewport";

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
  const view = useView();
  const { docks, toolbars } = view;
  const isFull = toolbars.arrangement === "full";
  const [isTall, setTall] = useState(false);
  const [wanted, setPart] = usePart();
  const isGone = (wanted === "bottom" && !docks.bottom.panel) || (!isFull && (wanted === "tree" || wanted === "tools"));
  const part = isGone ? "right" : wanted;
  const panel = part === "right" || part === "bottom" ? docks[part].panel : null;
  const shown = panel?.id ?? (part === "tree" || part === "tools" ? part : undefined);
  const [first, ...rest] = tabsOf(view, "right");
  const choose = (id: string) => {
    if (id === shown) setPart(null);
    else if (id === "tree" || id === "tools") setPart(id);
    else {
      const isRight = docks.right.tabs.some((tab) => tab.id === id);
      setPart(isRight ? "right" : "bottom");
      if (isRight) shell.act("hide", "bottom");
      shell.act("show", id);
    }
  };
  const [graphs, ...analysis] = tabsOf(view, "bottom");
  const hasTree = view.actions.outliner?.enabled;
  const tabs = [
    first,
    graphs,
    ...rest,
    ...analysis,
    hasTree ? treeTab : undefined,
    isFull ? toolsTab : undefined,
  ].filter((tab) => tab !== undefined);
  const canGrow = shown !== undefined && (isFull || part === "bottom");
  return (
    <>
      <div class="middle">
        <Viewport>
          <FloatingHint />
        </Viewport>
        <TimelineBar />
      </div>
      <section
        class={classes("sheet", shown !== undefined && "open", canGrow && isTall && "tall", toolbars.arrangement)}
        aria-label="Panels"
      >
        <div class="sheet-bar">
          <Tabs label="Panels" tabs={tabs} shown={shown} closes choose={choose} />
          {view.actions.more_tools?.enabled && <ActionButton id="more_tools" labelled={!isFull} />}
          {canGrow && (
            <IconButton
              icon={isTall ? "down" : "up"}
              label={isTall ? "Make the panel smaller" : "Make the panel larger"}
              onClick={() => setTall(!isTall)}
            />
          )}
        </div>
        {panel && <PanelView panel={panel} />}
        {part === "tree" && <Outliner />}
        {part === "tools" && <ToolStrip inSheet />}
      </section>
    </>
  );
}
