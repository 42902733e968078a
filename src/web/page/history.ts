// The browser's Back button goes back within Freebody for as long as there is somewhere to go back to.
import type { Shell } from "./shell";

/** While there is, the tab stands on a second entry of the same address, and Back drops it to the first. */
type Entry = "first" | "second";

function currentEntry(): Entry | undefined {
  return (history.state as { freebody?: Entry } | null)?.freebody;
}

export function followBackButton(shell: Shell): void {
  // A frame's entries would be mixed with those of the page round it.
  if (window.top !== window) return;
  let address = location.href;

  const hasWayBack = () => {
    const { actions, docks } = shell.view.value;
    return actions.back?.enabled === true || docks.page.panel !== null || docks.dialog.panel !== null;
  };
  const standReady = () => {
    if (!hasWayBack() || currentEntry() === "second") return;
    try {
      history.replaceState({ freebody: "first" }, "");
      history.pushState({ freebody: "second" }, "");
    } catch {
      // Some browsers refuse this to a file, or when it is done often. Back then leaves, and the work is kept.
    }
  };

  shell.view.follow(standReady);
  addEventListener("popstate", () => {
    const isOwn = currentEntry() === "first" && location.href === address;
    address = location.href;
    if (!isOwn) return;
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (dialog) dialog.dispatchEvent(new Event("cancel"));
    else if (shell.view.value.docks.page.panel) shell.act("hide", "page");
    else if (hasWayBack()) shell.act("perform", "back");
    else history.back();
    shell.changed();
  });
}
