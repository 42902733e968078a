// Does what the studio asks of a shell.
import { chooseFiles, download, largestFile, mainFile } from "./files";
import { linkTo } from "./links";
import type { Argument, Errand, LinkErrand } from "./protocol";
import type { Shell } from "./shell";
import { Speaker } from "./speaker";
import { ask, askForName, askForPaste, offerToCopy, showBugReport, tell } from "./ui/dialogs";
import { showManual } from "./ui/manual";
import { showAddMenu, showFinder, showMenus } from "./ui/menus";

type Of<Kind> = Extract<Errand, { kind: Kind }>;

/** What an errand brings back; null if nothing is to follow. */
type Brought = Argument[] | null;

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

export class Errands {
  private readonly speaker = new Speaker();
  /** The last that were chosen or dropped: all that the page may read. */
  private files: File[] = [];
  private pasted: string | null = null;

  constructor(private readonly shell: Shell) {
    shell.serveErrands = () => {
      for (const errand of shell.engine.call("takeErrands")) void this.serve(errand);
    };
  }

  takeDropped(files: File[]): void {
    this.files = files;
    const file = mainFile(files);
    if (file) this.shell.act("fileDropped", file.name);
  }

  takePasted(text: string): void {
    this.pasted = text;
    this.shell.act("pressKey", "Ctrl+V", false);
    this.pasted = null;
  }

  private async serve(errand: Errand | LinkErrand): Promise<void> {
    if (errand.kind === "link") return this.copyLink(errand);
    const brought = await this.run(errand);
    if (brought) this.shell.act("settle", errand.ticket, ...brought);
    else this.shell.act("drop", errand.ticket);
  }

  private async run(errand: Errand): Promise<Brought> {
    const { shell } = this;
    switch (errand.kind) {
      case "read":
        return this.read(errand);
      case "write":
        return this.write(errand);
      case "photograph":
        return this.photograph(errand);
      case "ask":
        return [await ask(shell, errand.question, errand.detail, errand.answers)];
      case "paste":
        return this.paste();
      case "copy":
        await this.copy(errand.text);
        break;
      case "sound":
        this.speaker.play(shell.engine.copyOf(errand.samples), errand.rate);
        break;
      case "music":
        this.speaker.loop(shell.engine.copyOf(errand.samples), errand.rate);
        break;
      case "manual":
        await showManual(shell, errand.page);
        break;
      case "bug":
        await this.reportBug();
        break;
      case "menus":
        await showMenus(shell);
        break;
      case "addMenu":
        await showAddMenu(shell);
        break;
      case "finder":
        await showFinder(shell);
        break;
      case "quit":
        break;
    }
    return null;
  }

  private async read({ path, endings, optional }: Of<"read">): Promise<Brought> {
    if (path === "") this.files = await chooseFiles(endings);
    const file =
      path === "" ? mainFile(this.files) : this.files.find(({ name }) => name.toLowerCase() === path.toLowerCase());
    if (!file) return null;
    let cause = "It is larger than the limit of 64 MB.";
    try {
      if (file.size <= largestFile) return [file.name, new Uint8Array(await file.arrayBuffer())];
    } catch {
      cause = "It may be a folder, or have been moved.";
    }
    if (!optional) await tell(this.shell, `“${file.name}” cannot be read.`, cause);
    return null;
  }

  /** Only a scene is worth a question: it keeps its name, and other files are named after it. */
  private async write({ title, path, suggested, endings, bytes }: Of<"write">): Promise<Brought> {
    const content = this.shell.engine.copyOf(bytes);
    const asks = path === "" && endings[0] === "freebody";
    const name = asks ? await askForName(this.shell, title, suggested, endings) : path || suggested;
    if (name === null) return null;
    download(name, content);
    return [name];
  }

  private async photograph({ ticket, width, height }: Of<"photograph">): Promise<Brought> {
    const { engine, picture } = this.shell;
    const canvas = picture.photograph(width, height, () => engine.call("drawPhotograph", ticket));
    this.shell.redraw();
    const png = canvas && (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)));
    if (png) return [new Uint8Array(await png.arrayBuffer())];
    this.shell.act("say", "The picture could not be drawn. Try again in a moment.", true);
    return null;
  }

  private async paste(): Promise<Brought> {
    let text: string | null;
    try {
      text = this.pasted ?? (await navigator.clipboard.readText());
    } catch {
      text = await askForPaste(this.shell);
    }
    return text === null ? null : [text];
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

  private async copyLink(named: LinkErrand): Promise<void> {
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
