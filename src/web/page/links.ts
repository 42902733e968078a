// Links that carry a scene in their fragment, which a browser never sends to the host.
import { fromBase64, through, toBase64 } from "./packing";

export interface Named {
  source: string;
  /** Empty for the built-in scene that `source` names. */
  scene: string;
}

/** Letters. Mail and chat programs cut longer ones. */
const longestLink = 8000;

/** A few thousand letters could otherwise unpack into all the memory there is. */
const mostSceneBytes = 4 << 20;

export const isHosted = location.protocol === "https:" || location.protocol === "http:";

/** Null if the scene is too large for one. */
export async function linkTo({ source, scene }: Named): Promise<string | null> {
  const address = new URL(location.href);
  if (scene === "") {
    address.hash = `open=${source}`;
    return address.href;
  }
  const packed = await new Response(
    through(new CompressionStream("deflate"), new TextEncoder().encode(scene)),
  ).arrayBuffer();
  const letters = toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  address.hash = new URLSearchParams({ ...(source && { open: source }), scene: letters }).toString();
  return address.href.length <= longestLink ? address.href : null;
}

async function unpackScene(letters: string): Promise<string> {
  const packed = fromBase64(letters.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = through(new DecompressionStream("deflate"), packed).pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > mostSceneBytes) throw new RangeError("the scene is too large");
  }
  return text;
}

/** Null if the address names none. Throws if it is damaged. */
export async function sceneInAddress(): Promise<Named | null> {
  const parts = new URLSearchParams(location.hash.slice(1));
  const [source, letters] = [parts.get("open"), parts.get("scene")];
  if (source === null && letters === null) return null;
  return { source: source ?? "", scene: letters === null ? "" : await unpackScene(letters) };
}
