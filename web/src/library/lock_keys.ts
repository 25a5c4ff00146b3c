import { unlock } from "../crypto/key_files";
import { KeyRing } from "../crypto/key_ring";
import { loadSodium } from "../crypto/sodium";
import { catalogue } from "./catalogue";

// The key for locked notes is only ever in the memory of one tab's worker.
let held = new KeyRing();

export const lockKeys = (): KeyRing => held;

/** Slow. */
export async function openLockKeys(typed: string): Promise<void> {
  await loadSodium();
  held = unlock(held, (await catalogue()).lockFiles, typed);
}

export function dropLockKeys(): void {
  held = new KeyRing();
}
