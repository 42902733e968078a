// The whole page.
import { Fragment, render } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Panel } from "../protocol";
import type { Shell } from "../shell";
import { useStore } from "../store";
import { CompactWorkbench } from "./compact_workbench";
import { classes, ShellContext, useMedia, useShell, useView } from "./context";
import { Header } from "./header";
import { Icon, installIcons } from "./icons";
import { Caption, Modal } from "./modal";
import { PanelView } from "./panel";
import { Announcer, Message, Warning } from "./remarks";
import { WideWorkbench } from "./wide_workbench";

function cssColor(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

function PageDock({ panel }: { panel: Panel }) {
  const shell = useShell();
  return (
    <section class="page" tabIndex={-1} aria-label={panel.title}>
      <div class="caption">
        <h2>{panel.title}</h2>
        <button class="tool" title="Close this page (Esc)" onClick={() => shell.act("hide", "page")}>
          <Icon name="back" />
          <span>Back to the scene</span>
        </button>
      </div>
      <PanelView panel={panel} />
    </section>
  );
}

function DialogDock({ panel }: { panel: Panel }) {
  const shell = useShell();
  const close = () => shell.act("hide", "dialog");
  return (
    <Modal label={panel.title} kind="docked" onClose={close}>
      <Caption title={panel.title} onClose={close} />
      <PanelView panel={panel} />
    </Modal>
  );
}

function App() {
  const shell = useShell();
  const { title, dark, docks } = useView();
  const popups = useStore(shell.popups);
  const compact = useMedia("(max-width: 899px), (max-height: 479px)");
  const page = docks.page.panel;

  useLayoutEffect(() => {
    const { style } = document.documentElement;
    style.colorScheme = dark ? "dark" : "light";
    for (const color of shell.tables.palette)
      style.setProperty(`--${color.name}`, cssColor(dark ? color.dark : color.light));
  }, [shell, dark]);
  useEffect(() => {
    document.title = `${title} – Freebody`;
  }, [title]);
  useLayoutEffect(() => {
    // A frame must not take the keyboard from the page round it.
    if (document.hasFocus()) shell.leaveField();
  }, [shell, page === null]);

  return (
    <>
      <Header compact={compact} />
      <main>
        <Warning />
        <div class={classes("workbench", compact && "compact")} hidden={page !== null}>
          {compact ? <CompactWorkbench /> : <WideWorkbench />}
        </div>
        {page && <PageDock panel={page} />}
        <Message fromTheStart />
        <Announcer />
      </main>
      {docks.dialog.panel && <DialogDock key={docks.dialog.panel.id} panel={docks.dialog.panel} />}
      {popups.map(({ key, content }) => (
        <Fragment key={key}>{content}</Fragment>
      ))}
      <datalist id="usual-colors">
        {shell.tables.usualColors.map((color) => (
          <option key={color} value={color} />
        ))}
      </datalist>
    </>
  );
}

export function showApp(shell: Shell): void {
  installIcons();
  const root = Object.assign(document.createElement("div"), { id: "app" });
  document.body.prepend(root);
  document.getElementById("splash")?.setAttribute("hidden", "");
  shell.view.set(shell.engine.call("view"));
  render(
    <ShellContext.Provider value={shell}>
      <App />
    </ShellContext.Provider>,
    root,
  );
  shell.changed();
}
