// Keeps work, stars and settings in the browser's storage.
import { Trouble } from "./engine";
import type { View, Work } from "./protocol";
import type { Shell } from "./shell";
import { ask } from "./ui/dialogs";

const starsKey = "freebody.stars";
const delay = 500; // ms from an edit to its being kept

/** Work as it is stored. `key` is its place in localStorage, where it stays only while it is unsaved. */
interface Kept extends Work {
  key: string;
}

type Shelf = "localStorage" | "sessionStorage";

/** Even naming a storage throws where it is refused. */
function read(shelf: Shelf, key: string): string | null {
  try {
    return window[shelf].getItem(key);
  } catch {
    return null;
  }
}

/** Null removes. Gives false if it was refused, or there is no room. */
function write(shelf: Shelf, key: string, text: string | null): boolean {
  try {
    if (text === null) window[shelf].removeItem(key);
    else window[shelf].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function setting(name: "dark" | "muted"): boolean | null {
  const text = read("localStorage", `freebody.${name}`);
  return text === null ? null : text === "true";
}

function parseKept(text: string | null): Kept | null {
  try {
    const kept = JSON.parse(text ?? "") as Partial<Kept>;
    return typeof kept.scene === "string" && typeof kept.key === "string" ? (kept as Kept) : null;
  } catch {
    return null;
  }
}

/** FNV-1a. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

export class Keeper {
  private readonly allowed =
    write("localStorage", "freebody.trial", "") && write("localStorage", "freebody.trial", null);
  private prefix = "";
  private key = "";
  private seen: View;
  private timer: number | undefined;
  private isKept = true;

  /** `opening` is what the page opened on. Work is kept apart for each, as one site's pages share one storage. */
  constructor(
    private readonly shell: Shell,
    opening: string,
  ) {
    this.beginOn(opening);
    this.mergeStars();
    this.seen = shell.engine.call("view");
    if (!this.allowed) {
      shell.warning.set(
        "This browser lets Freebody store nothing, so your work and stars will be gone when the page closes. Save your scene as a file.",
      );
    }
    shell.view.follow((view) => this.notice(view));
    addEventListener("beforeunload", (event) => {
      this.keepWork();
      if (!this.isKept) event.preventDefault();
    });
    document.addEventListener("visibilitychange", () => this.keepWork());
    document.addEventListener("change", () => this.keepWorkSoon()); // words that are no part of the scene
  }

  beginOn(opening: string): void {
    this.prefix = `freebody.work.${hashOf(opening)}.`;
    // Each tab has a place of its own, and the latest sorts last.
    this.key = `${this.prefix}${Date.now().toString(36)}`;
  }

  /** After a reload, goes on from where this tab was. Gives false if it is new here. */
  resumeTab(): boolean {
    const kept = parseKept(read("sessionStorage", this.prefix));
    return kept !== null && this.resume(kept);
  }

  /** Offers back what an earlier visit left unsaved. */
  async offerLeftWork(): Promise<void> {
    const key = this.allowed
      ? Object.keys(localStorage)
          .filter((each) => each.startsWith(this.prefix))
          .sort()
          .pop()
      : undefined;
    const kept = key === undefined ? null : parseKept(read("localStorage", key));
    if (key === undefined || !kept) return;
    const detail = `This browser has kept your unsaved work on “${kept.title}”.`;
    const answer = await ask(this.shell, "Carry on where you left off?", detail, ["Carry on", "Discard", "Later"]);
    if (answer === 0) this.resume(kept);
    if (answer === 1) write("localStorage", key, null);
  }

  private resume(kept: Kept): boolean {
    if (this.shell.act("resume", kept.source, kept.scene, kept.unsaved, kept.notebook) === undefined) return false;
    this.key = kept.key;
    return true;
  }

  private notice(view: View): void {
    const before = this.seen;
    this.seen = view;
    for (const name of ["dark", "muted"] as const) {
      if (view[name] !== before[name]) write("localStorage", `freebody.${name}`, String(view[name]));
    }
    if (view.stars !== before.stars) {
      const stars = this.mergeStars();
      if (stars !== null && !write("localStorage", starsKey, stars) && this.allowed) {
        this.shell.warning.set("Your stars could not be kept: this browser's storage is full.");
      }
    }
    if (view.workVersion !== before.workVersion || view.unsaved !== before.unsaved) this.keepWorkSoon();
  }

  private keepWorkSoon(): void {
    this.timer ??= window.setTimeout(() => this.keepWork(), delay);
  }

  private keepWork(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const work = this.shell.engine.call("workSoFar");
    const text = JSON.stringify({ ...work, key: this.key } satisfies Kept);
    // An older copy must not come back in place of one that did not fit.
    if (!write("sessionStorage", this.prefix, text)) write("sessionStorage", this.prefix, null);
    const wasKept = this.isKept;
    const atRisk = work.unsaved || work.hasNotes;
    this.isKept = write("localStorage", this.key, atRisk ? text : null) || !atRisk;
    if (wasKept && !this.isKept && this.allowed) {
      this.shell.warning.set("This browser has no room to keep your work. Save your scene as a file.");
    }
  }

  /**
   * Takes in those that are stored, which another tab may have won, and gives all. Damaged ones are set aside; if that
   * fails it gives null, so that they are never written over.
   */
  private mergeStars(): string | null {
    const { engine } = this.shell;
    const stored = read("localStorage", starsKey);
    try {
      if (stored !== null) return engine.call("addStars", stored);
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      this.shell.warning.set(`Your stars could not be read, and have been set aside. ${error.message}`);
      if (!write("localStorage", `${starsKey}.damaged.${Date.now()}`, stored)) return null;
      write("localStorage", starsKey, null);
    }
    return engine.call("view").stars;
  }
}
