import type Sodium from "libsodium-wrappers-sumo";

import { loadScript } from "../support/scripts";

const scope = globalThis as { sodium?: typeof Sodium };

/** It has to be awaited before a transaction that uses keys begins. */
export async function loadSodium(): Promise<void> {
  if (!scope.sodium) {
    loadScript(ASSETS.sodium);
  }
  await sodium().ready;
}

export function sodium(): typeof Sodium {
  if (!scope.sodium) {
    throw new Error("libsodium is not loaded");
  }
  return scope.sodium;
}

export const toBase64 = (bytes: Uint8Array): string => sodium().to_base64(bytes, sodium().base64_variants.ORIGINAL);

/** Empty if it is not Base64. */
export function fromBase64(text: string): Uint8Array {
  try {
    return sodium().from_base64(text, sodium().base64_variants.ORIGINAL);
  } catch {
    return new Uint8Array();
  }
}
