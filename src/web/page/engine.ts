// The C++ studio, called by name.
import type { EngineModule } from "engine-loader";
import type { Bytes, Calls } from "./protocol";

/** The engine refused, with a sentence for the user. It is none the worse. */
export class Trouble extends Error {}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The engine refuses half of a surrogate pair in JSON. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}

export class Engine {
  constructor(private readonly module: EngineModule) {}

  call<Name extends keyof Calls>(name: Name, ...given: Parameters<Calls[Name]>): ReturnType<Calls[Name]> {
    const { module } = this;
    for (const argument of [...given, name] as unknown[]) {
      const raw = typeof argument === "string" ? encoder.encode(argument) : argument;
      const bytes = raw instanceof Uint8Array ? raw : encoder.encode(JSON.stringify(raw, wellFormed));
      const at = module._add_argument(bytes.length, bytes !== raw); // this may replace HEAPU8
      module.HEAPU8.set(bytes, at);
    }
    const at = module._make_call();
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
