import { ActionButton, IconButton, Toolbar } from "./buttons";
import { classes, useView } from "./context";

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** On a small screen, More tools stands with the tabs that it brings. */
export function Header({ compact }: { compact: boolean }) {
  const { title, unsaved, toolbars } = useView();
  const { arrangement, beforeTitle, afterTitle } = toolbars;
  return (
    <header class={classes("header", compact && "compact-header")}>
      <Toolbar buttons={beforeTitle} />
      <h1>
        {title}
        {unsaved && <span title="It has changes that are not saved"> •</span>}
      </h1>
      <Toolbar buttons={afterTitle.filter(({ action }) => !compact || action !== "more_tools")} />
      {document.fullscreenEnabled && arrangement !== "plain" && (
        <IconButton icon="full_screen" label="Full screen" kind="spare" onClick={toggleFullScreen} />
      )}
    </header>
  );
}

/** In the sheet it has words, and also the buttons for which a short timeline has no room. */
export function ToolStrip({ inSheet = false }) {
  const { toolStrip, beforeTrack, afterTrack } = useView().toolbars;
  const time = [...beforeTrack, ...afterTrack].filter(({ priority }) => priority !== "always");
  const groups = inSheet ? [...toolStrip, { title: "Time", actions: time.map(({ action }) => action) }] : toolStrip;
  return (
    <div class="tool-strip" role="group" aria-label="Tools">
      {groups.map(({ title, actions }) => (
        <div key={title} role="group" aria-label={title}>
          {actions.map((id) => (
            <ActionButton key={id} id={id} labelled={inSheet} />
          ))}
        </div>
      ))}
    </div>
  );
}
