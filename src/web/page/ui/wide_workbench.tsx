// The picture and the panels round it, side by side as in the window.
import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "./buttons";
import { scaled, useShell, useView } from "./context";
import { ToolStrip } from "./header";
import { Outliner } from "./outliner";
import { PanelView } from "./panel";
import { Splitter, useSplit } from "./splitter";
import { Tabs, tabsOf } from "./tabs";
import { TimelineBar } from "./timeline";
import { FloatingHint, Viewport } from "./viewport";

function LowerTabs() {
  const shell = useShell();
  const view = useView();
  const shown = view.docks.bottom.panel?.id;
  const choose = (id: string) => (id === shown ? shell.act("hide", "bottom") : shell.act("show", id));
  return <Tabs label="Lower panels" tabs={tabsOf(view, "bottom")} shown={shown} closes choose={choose} />;
}

/** The tabs leave little room, so a hint that matters floats over the picture. */
function Footer() {
  const shell = useShell();
  const { docks, hint, hintMatters } = useView();
  return (
    <div class="footer">
      <LowerTabs />
      {docks.bottom.panel && (
        <IconButton
          icon="down"
          label="Close the lower panel"
          kind="small"
          onClick={() => shell.act("hide", "bottom")}
        />
      )}
      <p class="hint">{!hintMatters && hint}</p>
    </div>
  );
}

export function WideWorkbench() {
  const shell = useShell();
  const view = useView();
  const { docks, outliner, toolbars } = view;
  const { right, bottom } = docks;
  const isFull = toolbars.arrangement === "full";
  const floats = right.panel !== null && toolbars.arrangement === "floating";
  // The picture keeps its size, but is framed in what the panel leaves of it.
  useLayoutEffect(() => shell.redraw(), [shell, floats]);
  const [treeSplit, rightSplit, bottomSplit] = [
    useSplit(164, 120, 400),
    useSplit(368, 300, 640),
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
      {isFull && <ToolStrip />}
      <div class="middle">
        <Viewport>
          <FloatingHint />
        </Viewport>
        <TimelineBar>{!isFull && <LowerTabs />}</TimelineBar>
        {bottom.panel && (
          <section class="bottom" aria-label={bottom.panel.title} style={{ flexBasis: scaled(bottomSplit.size) }}>
            <Splitter label="Height of the lower panel" split={bottomSplit} edge="top" />
            <PanelView panel={bottom.panel} />
          </section>
        )}
        {isFull && <Footer />}
      </div>
      {right.panel && (
        <section
          class={`right ${toolbars.arrangement}`}
          aria-label={right.panel.title}
          style={isFull ? { width: scaled(rightSplit.size) } : {}}
        >
          {isFull && <Splitter label="Width of the side panel" split={rightSplit} edge="left" />}
          {isFull && (
            <Tabs
              label="Side panels"
              tabs={tabsOf(view, "right")}
              shown={right.panel.id}
              choose={(id) => shell.act("show", id)}
            />
          )}
          <PanelView panel={right.panel} />
        </section>
      )}
    </>
  );
}
