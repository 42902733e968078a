import type { ComponentChild } from "preact";
import { usableKeys } from "../keys";
import type { BarButton, Face } from "../protocol";
import { classes, useShell, useView } from "./context";
import { Icon, Logo } from "./icons";

export function tipOf({ help, keys }: Face): string {
  return usableKeys(keys).length > 0 ? `${help} (${usableKeys(keys).join(" or ")})` : help;
}

interface ActionButtonProps {
  id: string;
  labelled?: boolean;
  kind?: string;
  /** A word for a small screen. */
  caption?: string;
  /** In place of its icon. */
  children?: ComponentChild;
}

export function ActionButton({ id, labelled = false, kind = "", caption = "", children }: ActionButtonProps) {
  const shell = useShell();
  const face = useView().actions[id];
  if (!face) return null;
  const word = id === "play" && caption !== "" ? face.label : caption;
  // Speech control goes by the word that shows.
  const hasWord = new RegExp(`\\b${word}\\b`, "i").test(face.label);
  return (
    <button
      class={classes("tool", kind, face.on && "on")}
      data-action={id}
      title={tipOf(face)}
      aria-label={hasWord ? face.label : `${word}: ${face.label}`}
      aria-haspopup={id === "places" ? "menu" : undefined}
      aria-pressed={face.toggles ? face.on : undefined}
      disabled={!face.enabled}
      onClick={() => shell.act("perform", id)}
    >
      {children ?? <Icon name={face.icon} />}
      {labelled && <span class="words">{face.label.replace("…", "")}</span>}
      {word !== "" && <span class="caption-word">{word}</span>}
    </button>
  );
}

export function Toolbar({ buttons }: { buttons: BarButton[] }) {
  return (
    <>
      {buttons.map(({ action, style, priority, caption }) => (
        <ActionButton
          key={action}
          id={action}
          kind={classes(priority, style === "primary" && "primary", style === "logo" && "home")}
          labelled={style === "logo" ? caption !== "" : style !== "icon"}
          caption={caption}
        >
          {style === "logo" ? <Logo /> : undefined}
        </ActionButton>
      ))}
    </>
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
