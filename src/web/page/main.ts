// Starts the page.
import load from "engine-loader";
import { Engine, Trouble } from "./engine";
import { listenForDrops } from "./files";
import { Keeper, setting } from "./keeper";
import { listenToKeys } from "./keys";
import { isHosted, type Named, sceneInAddress } from "./links";
import { ownText, textIn, unpack } from "./packing";
import { newContext } from "./picture";
import { listenToPointers } from "./pointing";
import { Requests } from "./requests";
import { forFingers } from "./screen";
import { scriptingOf } from "./scripting";
import { Shell } from "./shell";
import { showApp } from "./ui/app";
import { tell } from "./ui/dialogs";

/** As studio/sharing.cpp writes it. */
interface Opening extends Named {
  solver: string;
  actions: string[];
}

const demo: Opening = { source: "demo", scene: "", solver: "auto", actions: [] };

/** Puts plain words in place of the page. */
function giveUp(words: string): void {
  document.getElementById("app")?.remove();
  document.getElementById("splash")?.removeAttribute("hidden");
  document.getElementById("splash-words")?.replaceChildren(words);
}

async function loadFont(id: string, weight: string): Promise<void> {
  document.fonts.add(await new FontFace("Freebody Roboto", await unpack(id).arrayBuffer(), { weight }).load());
}

async function loadEngine(): Promise<Engine> {
  return new Engine(await load({ wasmBinary: await unpack("engine").arrayBuffer() }));
}

/** Gives false if there is none, or it cannot be used. */
async function openLink(shell: Shell, how: "open" | "openWhenSafe"): Promise<boolean> {
  try {
    const named = await sceneInAddress();
    if (!named) return false;
    shell.engine.call(how, named.source, named.scene);
    shell.serveRequests();
    shell.changed();
    return true;
  } catch (error) {
    const cause = error instanceof Trouble ? error.message : "It is damaged, or was cut short. Ask for it again.";
    void tell(shell, "The scene in this link cannot be opened.", cause);
    return false;
  }
}

async function openFirstScene(shell: Shell, opening: Opening): Promise<void> {
  const identity = () => (location.hash.includes("=") ? location.hash : opening.scene);
  const keeper = new Keeper(shell, identity());
  addEventListener("hashchange", () => {
    void openLink(shell, "openWhenSafe").then((opened) => {
      if (opened) keeper.beginOn(identity());
    });
  });
  if (keeper.resumeTab()) return;
  if (!(await openLink(shell, "open"))) {
    shell.act("open", opening.source, opening.scene);
    shell.act("performAtStart", opening.actions);
  }
  void keeper.offerLeftWork();
}

async function start(): Promise<void> {
  const text = ownText();
  document.getElementById("splash-words")?.replaceChildren("Starting…");
  const context = newContext();
  if (!context) {
    giveUp(
      "Freebody needs WebGL2, and this browser does not offer it. Turn on hardware acceleration in its settings, or try another browser.",
    );
    return;
  }
  const [engine] = await Promise.all([loadEngine(), loadFont("regular", "400"), loadFont("medium", "500")]);

  const opening = (JSON.parse(textIn("opening")) as Opening | null) ?? demo;
  const dark = setting("dark") ?? matchMedia("(prefers-color-scheme: dark)").matches;
  const seed = Math.floor(Math.random() * 2 ** 53);
  engine.call("start", opening.solver, dark, setting("muted") ?? false, seed, matchMedia(forFingers).matches);
  engine.call("offerSharing", text, isHosted);
  const shell = new Shell(engine, context);
  const requests = new Requests(shell);
  await openFirstScene(shell, opening);

  showApp(shell);
  listenToPointers(shell);
  listenToKeys(shell, (pasted) => requests.takePasted(pasted));
  listenForDrops((files) => requests.takeDropped(files));
  window.freebody = scriptingOf(shell);
}

addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) {
    giveUp("Freebody has stopped, perhaps for want of memory. Reload the page to go on from the work that it kept.");
  }
});

if ("DecompressionStream" in window && "WebAssembly" in window && "Tag" in WebAssembly) {
  start().catch((error: unknown) => {
    giveUp(`Freebody could not start. This file may be incomplete: download it again. (${String(error)})`);
  });
} else {
  giveUp(
    "This browser is too old for Freebody. It needs Chrome or Edge 111, Firefox 121, Safari 16.4, or anything newer.",
  );
}
