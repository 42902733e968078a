import type { ComponentChild } from "preact";
import { usableKeys } from "../keys";
import type { Face } from "../protocol";
import { classes, useShell, useView } from "./context";
import { Icon } from "./icons";

export function tipOf({ help, keys }: Face): string {
  return usableKeys(keys).length > 0 ? `${help} (${usableKeys(keys).join(" or ")})` : help;
}

interface ActionButtonProps {
  id: string;
  labelled?: boolean;
  kind?: string;
  /** In place of its icon. */
  children?: ComponentChild;
}

export function ActionButton({ id, labelled = false, kind = "", children }: ActionButtonProps) {
  const shell = useShell();
  const face = useView().actions[id];
  if (!face) return null;
  return (
    <button
      class={classes("tool", kind, face.on && "on")}
      data-action={id}
      title={tipOf(face)}
      aria-label={face.label}
      aria-pressed={face.toggles ? face.on : undefined}
      disabled={!face.enabled}
      onClick={() => shell.act("perform", id)}
    >
      {children ?? <Icon name={face.icon} />}
      {labelled && <span class="words">{face.label.replace("…", "")}</span>}
    </button>
  );
}

interface IconButtonProps {
  icon: string;
  label: string;
  kind?: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, kind = "", disabled = false, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class={classes("tool", kind)}
      title={label}
      aria-label={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
