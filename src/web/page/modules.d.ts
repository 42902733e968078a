// What the packer supplies.

declare module "*.svg" {
  const text: string;
  export default text;
}

/** Emscripten's loader for src/web/exports.cpp. */
declare module "engine-loader" {
  export interface EngineModule {
    HEAPU8: Uint8Array<ArrayBuffer>;
    GL: {
      registerContext(context: WebGL2RenderingContext, attributes: object): number;
      makeContextCurrent(handle: number): boolean;
    };
    _add_argument(size: number, isJson: boolean): number;
    _make_call(): number;
    _answer_size(): number;
  }

  export default function load(options: { wasmBinary: ArrayBuffer; storage?: object }): Promise<EngineModule>;
}

/** It comes with no types. */
declare module "gifenc" {
  type Palette = number[][];
  interface FrameOptions {
    palette: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function quantize(rgba: Uint8Array, colors: number): Palette;
  export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
