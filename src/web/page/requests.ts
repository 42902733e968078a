// Does what the studio asks of a shell.
import { zipSync } from "fflate";
import { Clip } from "./clip";
import { Trouble } from "./engine";
import { chooseFiles, download, mainFile } from "./files";
import { linkTo } from "./links";
import type { ClipPicture, Photograph, ReadFile, Request, SceneLink, ShowActions, WriteFile } from "./protocol";
import type { Shell } from "./shell";
import { Speaker } from "./speaker";
import { textsIn } from "./texts";
import { ask, askForName, askForPaste, offerToCopy, showBugReport, tell } from "./ui/dialogs";
import { showManual } from "./ui/manual";
import { showAddMenu, showFinder, showMenus, showPlaces } from "./ui/menus";

const menus: Record<ShowActions, (shell: Shell) => Promise<void>> = {
  menus: showMenus,
  addMenu: showAddMenu,
  finder: showFinder,
  places: showPlaces,
};

/** The old way needs no permission, which a course page seldom gives its frames. Gives whether it worked. */
function copyAtOnce(text: string): boolean {
  let given = false;
  const give = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    given = true;
  };
  document.addEventListener("copy", give);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else works in such a frame
  const done = document.execCommand("copy");
  document.removeEventListener("copy", give);
  return done && given;
}

export class Requests {
  private readonly speaker = new Speaker();
  /** The last that were chosen or dropped: all that the page may read. */
  private files: File[] = [];
  private pasted: string | null = null;
  private clip = new Clip();

  constructor(private readonly shell: Shell) {
    shell.serveRequests = () => {
      for (const request of shell.engine.call("takeRequests"))
        void this.serve(request).then(() => shell.act("drop", request.ticket));
      for (const link of shell.engine.call("takeLinks")) void this.copyLink(link);
    };
  }

  takeDropped(files: File[]): void {
    this.files = files;
    // Only hand-ins come several at a time.
    const several = files.filter(({ name }) => /\.(txt|csv|tsv|zip|xlsx)$/i.test(name));
    for (const file of several.length > 1 ? several : [mainFile(files)])
      if (file) this.shell.act("fileDropped", file.name);
  }

  takePasted(text: string): void {
    this.pasted = text;
    this.shell.act("pressKey", "Ctrl+V", false);
    this.pasted = null;
  }

  private async serve({ ticket, what }: Request): Promise<unknown> {
    const { shell } = this;
    switch (what.kind) {
      case "ReadFile":
        return this.read(ticket, what);
      case "ChooseFiles":
        this.takeDropped(await chooseFiles(what.endings, true));
        return;
      case "WriteFile":
        return this.write(ticket, what);
      case "Photograph":
        return this.photograph(ticket, what);
      case "ClipPicture":
        return this.extendClip(ticket, what);
      case "Ask":
        return shell.act("answered", ticket, await ask(shell, what.question, what.detail, what.answers));
      case "PasteText":
        return this.paste(ticket);
      case "CopyText":
        return this.copy(what.text);
      case "PlaySound":
        this.speaker.play(shell.engine.copyOf(what.samples), what.rate);
        return;
      case "PlayMusic":
        this.speaker.loop(shell.engine.copyOf(what.samples), what.rate);
        return;
      case "ShowManual":
        return showManual(shell, what.page);
      case "ReportBug":
        return this.reportBug();
      case "ShowMenu":
        return menus[what.which](shell);
      case "Quit":
        return;
    }
  }

  private async read(ticket: number, { path, endings, optional }: ReadFile): Promise<void> {
    if (path === "") this.files = await chooseFiles(endings);
    const file =
      path === "" ? mainFile(this.files) : this.files.find(({ name }) => name.toLowerCase() === path.toLowerCase());
    if (!file) return;
    try {
      this.shell.act("fileRead", ticket, file.name, await textsIn(file));
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      if (!optional) await tell(this.shell, `“${file.name}” cannot be read.`, error.message);
    }
  }

  /** Only a scene is worth a question: it keeps its name, and other files are named after it. */
  private async write(ticket: number, { title, path, suggested, endings, bytes, members }: WriteFile): Promise<void> {
    const { engine } = this.shell;
    const files = Object.fromEntries(members.map((member) => [member.name, engine.copyOf(member.bytes)]));
    const content = members.length > 0 ? new Uint8Array(zipSync(files)) : engine.copyOf(bytes);
    const asks = path === "" && endings[0] === "freebody";
    const name = asks ? await askForName(this.shell, title, suggested, endings) : path || suggested;
    if (name === null) return;
    download(name, content);
    this.shell.act("fileWritten", ticket, name);
  }

  private async photograph(ticket: number, { width, height }: Photograph): Promise<void> {
    const { engine, picture } = this.shell;
    const canvas = picture.photograph(width, height, () => engine.call("drawPhotograph", ticket, 0));
    this.shell.redraw();
    const png = canvas && (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)));
    if (png) this.shell.act("photographed", ticket, new Uint8Array(await png.arrayBuffer()));
    else this.shell.act("say", "The picture could not be drawn. Try again in a moment.", true);
  }

  private async extendClip(ticket: number, { width, heights, delay, first, last }: ClipPicture): Promise<void> {
    // So that the page answers between two pictures.
    await new Promise((resolve) => setTimeout(resolve));
    const { engine, picture } = this.shell;
    const height = heights.reduce((sum, each) => sum + each, 0);
    const whole = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    let top = 0;
    for (const [part, own] of heights.entries()) {
      const canvas = picture.photograph(width, own, () => engine.call("drawPhotograph", ticket, part));
      if (!canvas || !whole) {
        this.shell.act("say", "The clip could not be drawn. Try again in a moment.", true);
        return;
      }
      whole.drawImage(canvas, 0, top);
      top += own;
    }
    if (first) this.clip = new Clip();
    if (whole) this.clip.add(whole.getImageData(0, 0, width, height), 10 * delay);
    this.shell.act("clipExtended", ticket, last ? this.clip.finish() : new Uint8Array());
  }

  private async paste(ticket: number): Promise<void> {
    let text: string | null;
    try {
      text = this.pasted ?? (await navigator.clipboard.readText());
    } catch {
      text = await askForPaste(this.shell);
    }
    if (text !== null) this.shell.act("pasted", ticket, text);
  }

  /** Gives false if the browser refused, and the user was shown the text instead. */
  private async copy(text: string): Promise<boolean> {
    try {
      if (!copyAtOnce(text)) await navigator.clipboard.writeText(text);
      return true;
    } catch {
      this.shell.act("say", "", false);
      await offerToCopy(this.shell, text);
      return false;
    }
  }

  private async copyLink(named: SceneLink): Promise<void> {
    const link = await linkTo(named);
    if (link === null)
      this.shell.act("say", "This scene is too large for a link. Save it as a web page instead.", true);
    else if (await this.copy(link)) this.shell.act("say", "The link is copied.", false);
  }

  private async reportBug(): Promise<void> {
    const { text, address } = this.shell.engine.call("bugReport", navigator.userAgent);
    if (address !== "") return void open(address, "_blank", "noopener");
    const report = await showBugReport(this.shell, text);
    if (report !== null && (await this.copy(report))) this.shell.act("say", "The report is on the clipboard.", false);
  }
}
