// Starts the page.
import load from "engine-loader";
import { Engine, Trouble } from "./engine";
import { listenForDrops } from "./files";
import { joinGradebook } from "./gradebook";
import { followBackButton } from "./history";
import { listenToKeys } from "./keys";
import { isHosted, type Named, sceneInAddress } from "./links";
import { ownText, textIn, unpack } from "./packing";
import { newContext } from "./picture";
import { listenToPointers } from "./pointing";
import { Requests } from "./requests";
import { forFingers } from "./screen";
import { scriptingOf } from "./scripting";
import { Shell } from "./shell";
import { joinSite } from "./site";
import { keepWork, nameOfOpening, setting, StorageHost } from "./storage";
import { showApp } from "./ui/app";
import { tell } from "./ui/dialogs";

/** As workspace/sharing.cpp writes it. */
interface Opening extends Named {
  solver: string;
  actions: string[];
  inSite?: boolean;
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
  return new Engine(await load({ wasmBinary: await unpack("engine").arrayBuffer(), storage: new StorageHost() }));
}

function causeOf(error: unknown): string {
  return error instanceof Trouble ? error.message : "It is damaged, or was cut short. Ask for it again.";
}

function tellOfBadLink(shell: Shell, cause: string): void {
  void tell(shell, "The scene in this link cannot be opened.", cause);
}

/** On the scene in the address, or else the page's own. Gives why the address could not be used, if so. */
async function startStudio(engine: Engine, opening: Opening): Promise<string | null> {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  const preferences = {
    dark: setting("dark") ?? matchMedia("(prefers-color-scheme: dark)").matches,
    muted: setting("muted") ?? false,
    touch: matchMedia(forFingers).matches,
    calm: matchMedia("(prefers-reduced-motion: reduce)").matches,
    framed: window.top !== window,
  };
  const startOn = ({ source, scene }: Named, identity: string) =>
    engine.call(
      "start",
      source,
      scene,
      nameOfOpening(identity),
      opening.solver,
      (high >>> 11) * 2 ** 32 + low,
      preferences,
    );
  let cause = null;
  try {
    const named = await sceneInAddress();
    if (named) {
      startOn(named, location.hash);
      return null;
    }
  } catch (error) {
    cause = causeOf(error);
  }
  if (!startOn(opening, opening.scene)) engine.call("performAtStart", opening.actions);
  return cause;
}

async function followLink(shell: Shell): Promise<void> {
  try {
    const named = await sceneInAddress();
    if (named) shell.engine.call("followLink", named.source, named.scene, nameOfOpening(location.hash));
    shell.serveRequests();
    shell.changed();
  } catch (error) {
    tellOfBadLink(shell, causeOf(error));
  }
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
  const badLink = await startStudio(engine, opening);
  engine.call("offerSharing", text, isHosted);
  const shell = new Shell(engine, context);
  const requests = new Requests(shell);
  keepWork(shell);
  if (badLink !== null) tellOfBadLink(shell, badLink);
  addEventListener("hashchange", () => void followLink(shell));

  showApp(shell);
  followBackButton(shell);
  listenToPointers(shell);
  listenToKeys(shell, (pasted) => requests.takePasted(pasted));
  listenForDrops((files) => requests.takeDropped(files));
  joinGradebook(shell);
  if (opening.inSite) void joinSite();
  if (!engine.call("computesRightly")) {
    shell.warning.set(
      "This browser gets arithmetic wrong, so Freebody's numbers cannot be trusted here. Update it. On an iPad or iPhone, iOS 16.6 or later mends this.",
    );
  }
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
