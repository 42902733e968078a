// The browser's storage: the studio's way to it, and the settings.
import type { Shell } from "./shell";

const prefix = "freebody.";
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Null if there is no answer. Even naming a storage throws where it is refused. */
function answerTo(ofTab: boolean, verb: string, key: string, text: string): string | null {
  try {
    const shelf = ofTab ? sessionStorage : localStorage;
    if (verb === "read") return shelf.getItem(prefix + key);
    if (verb === "write") shelf.setItem(prefix + key, text);
    if (verb === "remove") shelf.removeItem(prefix + key);
    if (verb !== "keys") return null;
    const own = Object.keys(shelf).filter((each) => each.startsWith(prefix));
    return own.map((each) => each.slice(prefix.length)).join("\n");
  } catch (error) {
    if (verb !== "write") return null;
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return isFull ? "this browser has no room for it" : "this browser lets Freebody store nothing";
  }
}

/** The other side is web/browser_storage.cpp. */
export class StorageHost {
  answer = new Uint8Array();

  ask(ofTab: boolean, question: Uint8Array): number {
    const whole = decoder.decode(question);
    const [verb = "", key = ""] = whole.split("\n", 2);
    const answer = answerTo(ofTab, verb, key, whole.slice(verb.length + key.length + 2));
    this.answer = encoder.encode(answer ?? "");
    return answer === null ? -1 : this.answer.length;
  }
}

export function setting(name: "dark" | "muted"): boolean | null {
  const text = answerTo(false, "read", name, "");
  return text === null ? null : text === "true";
}

/** Stands for what a page opens on: FNV-1a of its link or its scene. Stored work is found by it, so it must not change. */
export function nameOfOpening(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Has the studio keep its work soon after any change, and at once when the page is hidden or left. */
export function keepWork(shell: Shell): void {
  let timer: number | undefined;
  let trouble = "";
  const keep = () => {
    clearTimeout(timer);
    timer = undefined;
    const before = trouble;
    const kept = shell.engine.call("keep");
    trouble = kept.trouble;
    if (kept.said) shell.changed();
    // A frame or an iPad asks nothing at leaving, so this is said at once, and stays.
    if (trouble !== before && (trouble !== "" || shell.warning.value === before)) shell.warning.set(trouble);
  };
  const leave = () => {
    // What is half typed counts, as it would on a click elsewhere.
    const field = document.activeElement;
    if (field?.matches(".entry input")) field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    keep();
  };

  if (answerTo(false, "write", "trial", "") !== null) {
    shell.warning.set(
      "This browser lets Freebody store nothing, so your work and stars will be gone when the page closes. Save your scene as a file.",
    );
  }
  answerTo(false, "remove", "trial", "");

  let seen = shell.view.value;
  shell.view.follow((view) => {
    for (const name of ["dark", "muted"] as const) {
      if (view[name] !== seen[name]) answerTo(false, "write", name, String(view[name]));
    }
    seen = view;
    timer ??= window.setTimeout(keep, shell.tables.keepingDelay);
  });
  document.addEventListener("visibilitychange", keep);
  addEventListener("pagehide", leave);
  addEventListener("beforeunload", (event) => {
    leave();
    if (trouble !== "") event.preventDefault();
  });
}
