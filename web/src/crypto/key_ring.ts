import { LibraryKey } from "./library_key";
import { loadSodium } from "./sodium";

/** The keys that a device holds. Those of the highest version are current, and the others retired. */
export class KeyRing {
  /** The one to seal with comes first. */
  readonly all: readonly LibraryKey[];

  constructor(keys: readonly LibraryKey[] = []) {
    const distinct = new Map(keys.map((key) => [key.id, key]));
    this.all = [...distinct.values()].sort((one, other) => other.version - one.version || (one.id < other.id ? -1 : 1));
  }

  static async load(recoveryKeys: readonly string[]): Promise<KeyRing> {
    if (recoveryKeys.length > 0) {
      await loadSodium();
    }
    return new KeyRing(recoveryKeys.flatMap((typed) => LibraryKey.fromRecoveryKey(typed) ?? []));
  }

  get recoveryKeys(): string[] {
    return this.all.map((key) => key.recoveryKey);
  }

  get primary(): LibraryKey | undefined {
    return this.all[0];
  }

  /** 0 if it has no key. */
  get version(): number {
    return this.primary?.version ?? 0;
  }

  get current(): LibraryKey[] {
    return this.all.filter((key) => key.version === this.version);
  }

  find(id: string): LibraryKey | undefined {
    return this.all.find((key) => key.id === id);
  }

  with(keys: readonly LibraryKey[]): KeyRing {
    return new KeyRing([...this.all, ...keys]);
  }
}
