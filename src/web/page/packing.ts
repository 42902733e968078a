// Bytes as text, and the parts that the one file carries.

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function through(
  transform: CompressionStream | DecompressionStream,
  bytes: Uint8Array<ArrayBuffer>,
): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new ReadableStream<BufferSource>({
    start(source) {
      source.enqueue(bytes);
      source.close();
    },
  }).pipeThrough(transform);
}

export function textIn(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

export function unpack(id: string): Response {
  return new Response(through(new DecompressionStream("gzip"), fromBase64(textIn(id))));
}

/** This file's own text, which a page on a disk cannot fetch. To be taken before the page changes itself. */
export function ownText(): string {
  const within = (part: HTMLElement) =>
    Array.from(part.querySelectorAll("[data-own]"), (element) => element.outerHTML).join("\n");
  return `<!doctype html>\n<html lang="en"><head>\n${within(document.head)}\n</head><body>\n${within(document.body)}\n</body></html>\n`;
}
