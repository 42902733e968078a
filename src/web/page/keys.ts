// The keyboard, spelt as on the key sheet.
import { isDialogOpen, type Shell } from "./shell";

const keyNames: Record<string, string> = {
  " ": "Space",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  Escape: "Esc",
  PageUp: "PgUp",
  PageDown: "PgDown",
};

/** A browser keeps these for itself. */
const reserved = new Set(["Ctrl+N", "Ctrl+T", "Ctrl+Q"]);

export function usableKeys(keys: string[]): string[] {
  return keys.filter((key) => !reserved.has(key));
}

function nameOf(event: KeyboardEvent): string {
  const composed = event.getModifierState("AltGraph") && !event.code.startsWith("Key");
  const alt = event.altKey && !composed;
  const control = (event.ctrlKey || event.metaKey) && !composed;
  // With Alt, or in another alphabet, a letter's key types something else.
  const foreign = !/^[ -~]+$/.test(event.key);
  const byPlace = event.code === "Slash" ? "/" : /^Key(.)$/.exec(event.code)?.[1];
  const typed = (foreign ? byPlace : undefined) ?? event.key;
  const key = keyNames[typed] ?? (typed.length === 1 ? typed.toUpperCase() : typed);
  const shift = event.shiftKey && /^[A-Z]/.test(key); // else it only chose the sign
  return `${control ? "Ctrl+" : ""}${alt ? "Alt+" : ""}${shift ? "Shift+" : ""}${key}`;
}

export function takesText(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input[type=text], input[type=search], textarea, select");
}

/** Whether the control with the focus, or the browser, has its own use for a key. */
function isSpokenFor(key: string, target: EventTarget | null, scene: HTMLElement): boolean {
  if (key === "Home" && target instanceof HTMLSelectElement) return false;
  if (takesText(target)) return key !== "Ctrl+S";
  if (key === "Ctrl+V" || reserved.has(key)) return true;
  if (key === "Ctrl+C" && getSelection()?.isCollapsed === false) return true;
  if (!(target instanceof Element) || target === scene || target === document.body) return false;
  if (key === "Space" || key === "Enter") return target.matches("button, a, summary, input:not([type=range]), .page");
  if (key === "Home") return target.closest(".page") !== null; // which covers the view, and scrolls
  return /^(Left|Right|Up|Down|End|PgUp|PgDown)$/.test(key);
}

/** Letters that are typed over a page's search, or a field that is to be filled in first, are for it. Gives whether it took them. */
function leadToWaitingField(event: KeyboardEvent): boolean {
  if (!/^[\p{L}\p{N}]$/u.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return false;
  const field = document.querySelector<HTMLElement>(".page input[type=text], [data-wants-focus]");
  field?.focus();
  return field !== null && field === document.activeElement;
}

/** `paste` is given what Ctrl+V brought, which needs no permission to read. */
export function listenToKeys(shell: Shell, paste: (text: string) => void): void {
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") document.documentElement.classList.add("tabbing");
    if (event.defaultPrevented || event.isComposing || isDialogOpen()) return;
    const key = nameOf(event);
    if (isSpokenFor(key, event.target, shell.picture.canvas)) return;
    if (leadToWaitingField(event)) return;
    if (takesText(event.target)) shell.leaveField();
    if (shell.act("pressKey", key, event.repeat)) event.preventDefault();
  });

  document.addEventListener("keyup", ({ key }) => {
    if (key.startsWith("Arrow")) shell.act("releaseKey", key.slice("Arrow".length));
  });
  addEventListener("blur", () => shell.act("releaseKey", ""));

  document.addEventListener("paste", (event) => {
    if (!takesText(event.target) && !isDialogOpen()) paste(event.clipboardData?.getData("text/plain") ?? "");
  });

  document.addEventListener("pointerdown", () => document.documentElement.classList.remove("tabbing"));

  // A button that was clicked must not keep the keyboard, or Space would press it again and not play.
  const handBack = ({ detail, target }: MouseEvent) => {
    if (detail > 0 && target instanceof Element && target.closest("button, .check")) shell.leaveField();
  };
  document.addEventListener("click", handBack, { capture: true });
}

/** The user last moved about by Tab, and would lose their place if the focus moved by itself. */
export function isTabbing(): boolean {
  return document.documentElement.classList.contains("tabbing");
}
