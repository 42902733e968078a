// The picture and the panels round it, side by side as in the window.
import { forFingers } from "../screen";
import { IconButton } from "./buttons";
import { classes, scaled, useMedia, useShell, useView } from "./context";
import { ToolStrip } from "./header";
import { Outliner } from "./outliner";
import { PanelView } from "./panel";
import { Splitter, useSplit } from "./splitter";
import { Tabs } from "./tabs";
import { TimelineBar } from "./timeline";
import { FloatingHint, Viewport } from "./viewport";

export function WideWorkbench() {
  const shell = useShell();
  const { docks, outliner, hint, hintMatters } = useView();
  const { right, bottom } = docks;
  const isTouch = useMedia(forFingers);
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
