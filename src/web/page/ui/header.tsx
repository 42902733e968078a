import { ActionButton, IconButton } from "./buttons";
import { useShell, useView } from "./context";
import { Logo } from "./icons";

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** A narrow screen drops `spare` buttons, then `useful` ones. All are in the menus too. */
export function Header() {
  const { title, unsaved } = useView();
  const buttons = (ids: string[], kind: string, labelled = false) =>
    ids.map((id) => <ActionButton key={id} id={id} kind={kind} labelled={labelled} />);
  return (
    <header class="header">
      <ActionButton id="new" kind="home">
        <Logo />
      </ActionButton>
      {buttons(["back", "edit"], "")}
      {buttons(["menu", "cube", "wire", "demo"], "spare", true)}
      <span class="rule spare" />
      <ActionButton id="add" kind="primary" labelled />
      {buttons(["open", "save", "share"], "useful")}
      {buttons(["undo"], "")}
      {buttons(["redo"], "useful")}
      <h1>
        {title}
        {unsaved && <span title="It has changes that are not saved"> •</span>}
      </h1>
      {buttons(["labs", "puzzles", "island"], "place", true)}
      <span class="rule useful" />
      {buttons(["search"], "useful")}
      {buttons(["more"], "")}
      {buttons(["theme"], "useful")}
      {document.fullscreenEnabled && (
        <IconButton icon="full_screen" label="Full screen" kind="spare" onClick={toggleFullScreen} />
      )}
      {buttons(["info"], "useful", true)}
      {buttons(["bug"], "spare", true)}
    </header>
  );
}

export function ToolStrip({ labelled = false }) {
  return (
    <div class="tool-strip" role="group" aria-label="Tools">
      {useShell().tables.toolStrip.map(({ title, actions }) => (
        <div key={title} role="group" aria-label={title}>
          {actions.map((id) => (
            <ActionButton key={id} id={id} labelled={labelled} />
          ))}
        </div>
      ))}
    </div>
  );
}
