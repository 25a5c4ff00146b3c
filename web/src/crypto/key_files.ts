import { fromUtf8, utf8 } from "../support/bytes";
import { Failure } from "../support/failure";
import { asNumber, asString, canonicalJson, membersOf, parseObject, type JsonObject } from "../support/json";
import { KeyRing } from "./key_ring";
import { LibraryKey } from "./library_key";
import { fromBase64 } from "./sodium";

// A file that asks for more would only hang the phone.
const mostPasses = 16;
const mostMemory = 2 ** 30;

/** What one key file says. docs/security.md gives the format. */
class Wrapping {
  readonly key: string;
  readonly version: number;
  readonly generation: number;
  /** The id of the key that wraps this one, unless a passphrase does. */
  readonly by: string;

  constructor(private readonly json: JsonObject) {
    this.key = asString(json.key);
    this.version = asNumber(json.version) || 1;
    this.generation = asNumber(json.generation);
    this.by = asString(json.by);
  }

  get isByPassphrase(): boolean {
    return "salt" in this.json && asNumber(this.json.passes) <= mostPasses && asNumber(this.json.memory) <= mostMemory;
  }

  /** Whether a holder of its key has made it, as far as the ring can tell. */
  isTrue(ring: KeyRing): boolean {
    const tagged = utf8(`key file ${canonicalJson(membersOf(this.json, (name) => name !== "tag"))}`);
    return ring.find(this.key)?.isTagOf(tagged, fromBase64(asString(this.json.tag))) ?? false;
  }

  retires(ring: KeyRing): boolean {
    return this.version === ring.version && asNumber(this.json.byVersion) > ring.version && this.isTrue(ring);
  }

  unwrap(wrapper: LibraryKey): LibraryKey | undefined {
    const context = utf8(`key${this.version === 1 ? "" : this.version} ${this.key}`);
    const key = LibraryKey.fromBytes(wrapper.open(fromBase64(asString(this.json.box)), context), this.version);
    return key?.id === this.key ? key : undefined;
  }

  /** Slow. */
  unwrapByPassphrase(passphrase: string): LibraryKey | undefined {
    const { salt, passes, memory } = this.json;
    return this.unwrap(
      LibraryKey.fromPassphrase(passphrase, fromBase64(asString(salt)), asNumber(passes), asNumber(memory)),
    );
  }

  /** The file of a replaced key that this one holds, by which that key's passphrase is recognised. */
  remembered(ring: KeyRing): string[] {
    const own = this.json.former === true ? ring.find(this.key) : undefined;
    const file = own?.open(fromBase64(asString(this.json.box)), utf8("former passphrase"));
    return file ? [fromUtf8(file)] : [];
  }
}

/** The newest first. The file that only stops Satchel 0.1.0 has no box. */
function parse(files: readonly string[]): Wrapping[] {
  return files
    .map((file) => parseObject(file) ?? {})
    .filter((json) => asString(json.box) !== "")
    .map((json) => new Wrapping(json))
    .sort((one, other) => other.version - one.version || other.generation - one.generation);
}

/** With the keys that its current ones open. */
export function extended(ring: KeyRing, files: readonly string[]): KeyRing {
  const more = parse(files).flatMap((file) => {
    const wrapper = ring.current.find((key) => key.id === file.by);
    return wrapper && file.version <= ring.version && !ring.find(file.key) ? (file.unwrap(wrapper) ?? []) : [];
  });
  return more.length === 0 ? ring : extended(ring.with(more), files);
}

/** Whether the library uses a key that the ring lacks. Nothing may be sent until it has it. */
export function lacksKey(ring: KeyRing, files: readonly string[]): boolean {
  return parse(files).some((file) => (file.version >= ring.version && !ring.find(file.key)) || file.retires(ring));
}

function openByPassphrase(passphrase: string, files: readonly string[], version: number): KeyRing {
  const all = parse(files);
  let opened = new KeyRing();
  for (const file of all) {
    const key =
      file.isByPassphrase && file.version === version && !opened.find(file.key) && file.unwrapByPassphrase(passphrase);
    const isOutdated = (own: KeyRing): boolean =>
      all.some((other) => other.generation > file.generation && other.isTrue(own));
    if (key && !isOutdated(new KeyRing([key]))) {
      opened = extended(opened.with([key]), files);
    }
  }
  return opened;
}

// Whoever was shut out may know it, and could have wrapped a key of their own in it.
function isFormer(passphrase: string, ring: KeyRing, files: readonly string[], version: number): boolean {
  const all = parse(files);
  const formers = [
    ...all.filter((file) => file.version < version && file.isTrue(ring)),
    ...parse(all.flatMap((file) => file.remembered(ring))),
  ];
  return formers.some((file) => file.isByPassphrase && file.unwrapByPassphrase(passphrase));
}

/** Slow. Adds the keys that a passphrase or a recovery key opens, by the rules of sync/crypto/key_files.h. */
export function unlock(ring: KeyRing, files: readonly string[], typed: string): KeyRing {
  const all = parse(files);
  const version = Math.max(ring.version, all[0]?.version ?? 0);
  const recoveryKey = LibraryKey.fromRecoveryKey(typed);
  const opened = recoveryKey ? new KeyRing([recoveryKey]) : openByPassphrase(typed, files, version);
  if (opened.version < version || !all.some((file) => file.key === opened.primary?.id)) {
    throw new Failure("wrong-passphrase");
  }
  if (!recoveryKey && isFormer(typed, ring, files, version)) {
    throw new Failure("former-passphrase");
  }
  if (!recoveryKey && ring.version > 1 && !ring.current.some((key) => opened.find(key.id))) {
    throw new Failure("foreign-key");
  }
  return extended(ring.with(opened.all), files);
}
