import type { KeyRing } from "../crypto/key_ring";
import type { LibraryKey } from "../crypto/library_key";
import { fromBase64, toBase64 } from "../crypto/sodium";
import { concat, fromUtf8, utf8 } from "../support/bytes";
import { Failure } from "../support/failure";
import { bytesOfId, type DocumentId } from "../support/ids";
import { asNumber, asString, isObject, membersOf, parseObject, type JsonObject } from "../support/json";
import { attachmentsIn } from "./attachments";
import { isNote } from "./note";
import type { Content, Fields } from "./content";

// An opened note has the field `lock` if it is locked: the public half of its key. That is never stored.

const readable = new Set([
  "title",
  "notebook",
  "movedTo",
  "trashed",
  "pinned",
  "created",
  "modified",
  "lockTurns",
  "lockedFrom",
]);

export const lockIdOf = (key: LibraryKey): string => toBase64(key.publicKey);
const contextOf = (id: DocumentId): Uint8Array => concat("locked ", bytesOfId(id));

export function keyOf(lock: string | undefined, keys: KeyRing): LibraryKey {
  const key = keys.all.find((each) => lock === undefined || lockIdOf(each) === lock);
  if (!key) {
    throw new Failure("notes-locked");
  }
  return key;
}

export function closeBox(id: DocumentId, secret: JsonObject, key: LibraryKey): JsonObject {
  return { lock: lockIdOf(key), box: toBase64(key.seal(utf8(JSON.stringify(secret)), contextOf(id))) };
}

/** Nothing without the key, or if it was altered. */
export function openBox(
  id: DocumentId,
  sealed: unknown,
  keys: KeyRing,
): { secret: JsonObject; key: LibraryKey; lock: string } | undefined {
  if (!isObject(sealed)) {
    return undefined;
  }
  const own = keys.all.find((each) => lockIdOf(each) === sealed.lock);
  // A device that lacked the key has sealed it with one of its own, and wrapped that.
  const key = "key" in sealed ? own?.unwrap(fromBase64(asString(sealed.key))) : own;
  const bytes = key?.open(fromBase64(asString(sealed.box)), contextOf(id));
  const secret = bytes && parseObject(fromUtf8(bytes));
  return key && secret && { secret, key, lock: asString(sealed.lock) };
}

/** Nothing if it is no note, or stays shut. */
export function openNote(id: DocumentId, content: Content, keys: KeyRing): Fields | undefined {
  if (!isNote(content)) {
    return undefined;
  }
  const isOwn = (name: string): boolean => name !== "lock" && name !== "sealed";
  if (content.kind === "note") {
    return membersOf(content.fields, isOwn);
  }
  const box = openBox(id, content.fields.sealed, keys);
  // Anyone can seal a box, so nothing in it has a say in how the note is locked.
  return (
    box && {
      ...membersOf(box.secret, (name) => isOwn(name) && !readable.has(name)),
      ...membersOf(content.fields, (name) => readable.has(name)),
      lock: box.lock,
    }
  );
}

/** The note as it is stored and sent. */
export function closeNote(id: DocumentId, note: Fields, keys: KeyRing): Content {
  if (typeof note.lock !== "string") {
    return { kind: "note", fields: membersOf(note) };
  }
  const secret = membersOf(note, (name) => name !== "lock" && !readable.has(name));
  // Satchel 0.1.0 shows this as the other side of a conflict, and every version keeps the attachments that it names.
  const addresses = attachmentsIn(`${asString(note.body)} ${asString(note.lockedFiles)}`).map(
    (each) => `attachment:${each}`,
  );
  const body = ["This note is locked. Update Satchel to read it.", ...addresses].join("\n");
  const outside = membersOf(note, (name) => readable.has(name) && name !== "lockedFrom");
  return { kind: "locked", fields: { ...outside, body, sealed: closeBox(id, secret, keyOf(note.lock, keys)) } };
}

/** For a merge, which is locked if either side is. Anyone can claim to have removed a lock. */
export function joinedLock(one: Fields, other: Fields): Fields {
  const [earlier, later] = asNumber(one.lockTurns) < asNumber(other.lockTurns) ? [one, other] : [other, one];
  const lock = later.lock ?? earlier.lock;
  return { lock, lockTurns: lock === undefined ? later.lockTurns : asNumber(later.lockTurns) | 1 };
}
