import { wrap, type Remote } from "comlink";

import { scriptAddress } from "../support/scripts";
import type { Typesetter } from "../workers/typesetter";

// The limits of docs/writing.md.
const longestFormula = 5000;
const longestCode = 50_000;
const patience = 5000;

let running: { worker: Worker; typesetter: Remote<Typesetter> } | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** One job at a time, so that one which runs away can be ended alone. Nothing if it fails, as when it is offline. */
function inTurn<Value>(
  script: "maths" | "code",
  job: (typesetter: Remote<Typesetter>) => Promise<Value>,
): Promise<Value | undefined> {
  const run = async (): Promise<Value> => {
    const worker = running?.worker ?? new Worker(scriptAddress(ASSETS.typesetter));
    const { typesetter } = (running ??= { worker, typesetter: wrap<Typesetter>(worker) });
    await typesetter.load(script);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        worker.terminate();
        running = undefined;
        reject(new Error("It took too long"));
      }, patience);
      void job(typesetter)
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
        });
    });
  };
  return (queue = queue.then(run).catch(() => undefined));
}

export async function typesetMaths(
  tex: string,
  isDisplay: boolean,
): Promise<{ svg?: string; error?: string } | undefined> {
  return tex.length > longestFormula ? undefined : inTurn("maths", (typesetter) => typesetter.maths(tex, isDisplay));
}

/** Pairs of a length and a kind of token. */
export async function tokenRuns(language: string, code: string): Promise<number[] | undefined> {
  return language === "" || code.length > longestCode
    ? undefined
    : (await inTurn("code", (typesetter) => typesetter.code(language, code)))?.runs;
}
