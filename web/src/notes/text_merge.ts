import { Failure } from "../support/failure";

/** A passage that the two sides changed in different ways. `both` is mine and then theirs. */
export interface Overlap {
  mine: string;
  theirs: string;
  both: string;
}
export type Passage = string | Overlap;
export type Choice = keyof Overlap;

/** What sync/wasm/module.cpp exports. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  reserve: (index: number, length: number) => number;
  merge: () => number;
  compare: () => number;
  keepBoth: () => number;
  partData: (index: number) => number;
  partSize: (index: number) => number;
}

export const choosing = (passages: readonly Passage[], choose: (index: number) => Choice): string =>
  passages.map((passage, index) => (typeof passage === "string" ? passage : passage[choose(index)])).join("");

/** The desktop's merge, built to WebAssembly. */
export class TextMerger {
  constructor(private readonly module: Exports) {
    module._initialize();
  }

  static async from(module: WebAssembly.Module): Promise<TextMerger> {
    // Its C++ library asks for the system only to report that it is about to abort.
    const calls = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]));
    return new TextMerger(
      (await WebAssembly.instantiate(module, { wasi_snapshot_preview1: calls })).exports as unknown as Exports,
    );
  }

  merge(base: string, mine: string, theirs: string): Passage[] {
    return this.run(this.module.merge, [base, mine, theirs]);
  }

  /** For versions with no known ancestor: every difference is an overlap. */
  compare(mine: string, theirs: string): Passage[] {
    return this.run(this.module.compare, ["", mine, theirs]);
  }

  /** Where the two differ within a line, each gets a line of its own. */
  keepBoth(base: string, mine: string, theirs: string): string {
    return choosing(this.run(this.module.keepBoth, [base, mine, theirs]), () => "both");
  }

  private run(call: () => number, texts: string[]): Passage[] {
    texts.forEach((text, index) => {
      const address = this.module.reserve(index, text.length);
      const units = new Uint16Array(this.module.memory.buffer, address, text.length);
      units.set(units.map((_, at) => text.charCodeAt(at)));
    });
    const passages: Passage[] = [];
    for (let index = 0, count = call(); index < count; index += 4) {
      passages.push(this.part(index));
      if (index + 1 < count) {
        passages.push({ mine: this.part(index + 1), theirs: this.part(index + 2), both: this.part(index + 3) });
      }
    }
    return passages;
  }

  // TextDecoder would replace half of a surrogate pair, which a note may hold.
  private part(index: number): string {
    const units = new Uint16Array(this.module.memory.buffer, this.module.partData(index), this.module.partSize(index));
    let text = "";
    for (let at = 0; at < units.length; at += 8192) {
      text += String.fromCharCode(...units.subarray(at, at + 8192));
    }
    return text;
  }
}

let loaded: TextMerger | undefined;

/** It has to be awaited before a transaction that may merge begins. */
export async function loadTextMerger(): Promise<TextMerger> {
  try {
    // A service worker's own requests pass by its cache.
    loaded ??= await TextMerger.from(
      await WebAssembly.compileStreaming((await caches.match(ASSETS.merge)) ?? fetch(ASSETS.merge)),
    );
    return loaded;
  } catch {
    throw new Failure("offline");
  }
}
