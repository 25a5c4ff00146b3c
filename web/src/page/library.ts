import { proxy, wrap } from "comlink";

import { scriptAddress } from "../support/scripts";
import type { Library } from "../workers/library";

/** This tab's worker, which does all the reading, writing and syncing. */
export const library = wrap<Library>(new Worker(scriptAddress(ASSETS.library)));

/** Something that others can wait on. */
export class Signal {
  private readonly listeners = new Set<() => void>();

  /** Returns the function that ends it. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  readonly emit = (): void => {
    [...this.listeners].forEach((listener) => {
      listener();
    });
  };
}

/** After a write by any tab or by the service worker, and after each round. */
export const libraryChanged = new Signal();
void library.watch(proxy(libraryChanged.emit));

/** Calls that come while the work runs cause one more run. */
export function coalesced(work: () => Promise<void>): () => void {
  let asked = 0;
  const run = async (): Promise<void> => {
    for (let served = 0; served < asked;) {
      served = asked;
      await work();
    }
    asked = 0;
  };
  return () => {
    if (asked++ === 0) {
      void run();
    }
  };
}
