import { expose } from "comlink";

import { fromUtf8, utf8 } from "../support/bytes";
import { loadScript } from "../support/scripts";

// It runs the scripts of app/typeset/scripts, so that formulas and code come out as on the desktop.

type Respond = (request: Uint8Array) => Uint8Array;

const scope = globalThis as { respond?: Respond; Prism?: object };
const loaded: Partial<Record<"maths" | "code", Respond>> = {};

// Or Prism would answer this worker's messages itself.
scope.Prism = { disableWorkerMessageHandler: true };

function load(script: "maths" | "code"): void {
  if (!loaded[script]) {
    loadScript(ASSETS[script]);
    loaded[script] = scope.respond;
  }
}

function ask(script: "maths" | "code", request: object): unknown {
  return JSON.parse(fromUtf8(loaded[script]?.(utf8(JSON.stringify(request))) ?? utf8("{}")));
}

const typesetter = {
  load,
  maths: (tex: string, display: boolean): { svg?: string; error?: string } => ask("maths", { tex, display }) as object,
  /** The runs are pairs of a length and a kind of token. */
  code: (language: string, code: string): { runs?: number[] } => ask("code", { language, code }) as object,
};
export type Typesetter = typeof typesetter;

expose(typesetter);
