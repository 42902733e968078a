// The C++ studio, called by name.
import load, { type EngineModule } from "engine-loader";
import type { Argument, Bytes, Calls } from "./protocol";

/** The engine refused, with a sentence for the user. It is none the worse. */
export class Trouble extends Error {}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Engine {
  private constructor(private readonly module: EngineModule) {}

  static async from(wasmBinary: ArrayBuffer): Promise<Engine> {
    return new Engine(await load({ wasmBinary }));
  }

  call<Name extends keyof Calls>(name: Name, ...given: Parameters<Calls[Name]>): ReturnType<Calls[Name]> {
    const { module } = this;
    for (const argument of [name, ...given] as Argument[]) {
      const bytes = argument instanceof Uint8Array ? argument : encoder.encode(String(argument));
      const at = module._add_argument(bytes.length); // this may replace HEAPU8
      module.HEAPU8.set(bytes, at);
    }
    const at = module._call();
    const text = decoder.decode(module.HEAPU8.subarray(at, at + module._answer_size()));
    const answer = JSON.parse(text) as { value: ReturnType<Calls[Name]> } | { trouble: string };
    if ("trouble" in answer) throw new Trouble(answer.trouble);
    return answer.value;
  }

  copyOf({ at, size }: Bytes): Uint8Array<ArrayBuffer> {
    return this.module.HEAPU8.slice(at, at + size);
  }

  /** Makes its renderer anew. */
  drawWith(context: WebGL2RenderingContext): void {
    const { GL } = this.module;
    GL.makeContextCurrent(GL.registerContext(context, { majorVersion: 2, enableExtensionsByDefault: true }));
    this.call("useContext", true);
  }
}
