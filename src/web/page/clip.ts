// An animated GIF that loops, by gifenc.
import { applyPalette, GIFEncoder, quantize } from "gifenc";

/** The transparent color, through which the last picture shows. */
const unchanged = 255;

export class Clip {
  private readonly encoder = GIFEncoder();
  private last = new Uint32Array();

  /** Only what has changed is written, which keeps the file small and the rest from flickering. */
  add({ data, width, height }: ImageData, milliseconds: number): void {
    const pixels = new Uint32Array(data.buffer);
    const differs = (pixel: number, at: number) => at === 0 || pixel !== this.last[at];
    const changed = new Uint8Array(pixels.filter(differs).buffer);
    const colors = quantize(changed, unchanged);
    const indices = applyPalette(changed, colors);
    const picture = new Uint8Array(pixels.length).fill(unchanged);
    let next = 0;
    pixels.forEach((pixel, at) => {
      if (differs(pixel, at)) picture[at] = indices[next++] ?? unchanged;
    });
    const palette = Array.from({ length: unchanged + 1 }, (_, i) => colors[i] ?? [0, 0, 0]);
    const keep = 1;
    this.encoder.writeFrame(picture, width, height, {
      palette,
      delay: milliseconds,
      transparent: true,
      transparentIndex: unchanged,
      dispose: keep,
    });
    this.last = pixels;
  }

  finish(): Uint8Array {
    this.encoder.finish();
    return this.encoder.bytes();
  }
}
