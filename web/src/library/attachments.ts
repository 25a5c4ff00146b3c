import { sealOverhead, type LibraryKey } from "../crypto/library_key";
import { attachmentLink, attachmentsIn, blobOf, mostAttachmentBytes, type BlobName } from "../notes/attachments";
import type { Fields } from "../notes/content";
import { closeBox, keyOf, openBox } from "../notes/locking";
import { accountIn, read, write } from "../store/database";
import { commit } from "../store/documents";
import type { NamedFile } from "../store/records";
import { chunksOf, concat, sha256, toHex, utf8, type Bytes } from "../support/bytes";
import { causeOf, Failure } from "../support/failure";
import { newDocumentId, type DocumentId } from "../support/ids";
import { asString } from "../support/json";
import { Session } from "../sync/session";
import { chunkBytes, download } from "../sync/transfers";
import { catalogue } from "./catalogue";
import { fileLinked } from "./link_targets";
import { lockKeys } from "./lock_keys";

const contextOf = (chunk: number): Bytes => utf8(`attachment ${chunk}`);

/** Stores a file for that note, sealed if the note is locked. Returns the Markdown that links to it. */
export async function attach(note: Fields, file: NamedFile): Promise<string> {
  const id = newDocumentId();
  const name = file.name.replace(/\p{Cc}/gu, "").normalize("NFC");
  const key = typeof note.lock === "string" ? keyOf(note.lock, lockKeys()) : undefined;
  const bytes = key
    ? concat(...chunksOf(file.bytes, chunkBytes - sealOverhead).map((chunk, at) => key.seal(chunk, contextOf(at))))
    : file.bytes;
  if (bytes.length > mostAttachmentBytes) {
    throw new Failure("file-too-large");
  }
  const blob = { sha256: toHex(await sha256(bytes)), size: bytes.length };
  const fields = key
    ? { ...blob, name: "locked", sealed: closeBox(id, { ...blob, name, size: file.bytes.length }, key) }
    : { ...blob, name };
  await write(async (store) => {
    await store.objectStore("blobs").put(bytes, blob.sha256);
    await store.objectStore("uploads").put({ sha256: blob.sha256, state: "waiting" });
    await commit(store, await accountIn(store), id, { kind: "attachment", fields });
  });
  return attachmentLink(id, name);
}

async function bytesOf(blob: BlobName): Promise<Bytes> {
  const kept = await read((store) => store.objectStore("blobs").get(blob.sha256));
  if (kept) {
    return kept;
  }
  const session = await Session.begin();
  const bytes = await download(session, blob);
  await session
    .write((store) => store.objectStore("blobs").put(bytes, blob.sha256))
    .catch((error: unknown) => {
      // It can be shown without being kept.
      if (causeOf(error) !== "storage-full") {
        throw error;
      }
    });
  return bytes;
}

function unsealed(bytes: Bytes, key: LibraryKey): Bytes {
  const chunks = chunksOf(bytes, chunkBytes).map((chunk, at) => key.open(chunk, contextOf(at)));
  if (chunks.includes(undefined)) {
    throw new Failure("file-missing");
  }
  return concat(...chunks.filter((chunk) => chunk !== undefined));
}

/** For `attachment:ID`, or the path of a file of a vault. */
export async function attachmentAt(note: Fields, address: string): Promise<DocumentId | undefined> {
  return address.startsWith("attachment:") ? attachmentsIn(address)[0] : fileLinked(await catalogue(), note, address);
}

/** It is fetched when it is first needed, and is then there offline. */
export async function loadAttachment(id: DocumentId): Promise<NamedFile> {
  const record = (await read((store) => store.objectStore("documents").get(id)))?.head.payload;
  const blob = record && blobOf(record);
  if (!record?.fields || !blob) {
    throw new Failure("file-missing");
  }
  if (!("sealed" in record.fields)) {
    return { name: asString(record.fields.name), bytes: await bytesOf(blob) };
  }
  const box = openBox(id, record.fields.sealed, lockKeys());
  if (box?.secret.sha256 !== blob.sha256) {
    throw new Failure("notes-locked");
  }
  return { name: asString(box.secret.name), bytes: unsealed(await bytesOf(blob), box.key) };
}
