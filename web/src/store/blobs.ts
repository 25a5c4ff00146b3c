import { attachmentsIn, blobOf } from "../notes/attachments";
import type { Content } from "../notes/content";
import { causeOf } from "../support/failure";
import { asString } from "../support/json";
import { write, type Reading, type Writing } from "./database";

/** The hashes of the attachments that a version links to. */
export async function blobsUsedBy(store: Reading, content: Content): Promise<string[]> {
  const records = await Promise.all(
    attachmentsIn(asString(content.fields?.body)).map((id) => store.objectStore("documents").get(id)),
  );
  return [...new Set(records.flatMap((record) => (record && blobOf(record.head.payload)?.sha256) ?? []))];
}

/** Removes this browser's copies, but for those that the server has yet to get. */
export async function dropBlobs(store: Writing, hashes: readonly string[]): Promise<void> {
  for (const sha256 of hashes) {
    if (((await store.objectStore("uploads").get(sha256))?.state ?? "sent") === "sent") {
      await Promise.all([store.objectStore("blobs").delete(sha256), store.objectStore("uploads").delete(sha256)]);
    }
  }
}

/** For when the server may lack these, or any: it has lost data, or the library has a new key. */
export async function doubtUploads(store: Writing, hashes?: readonly string[]): Promise<void> {
  const uploads = store.objectStore("uploads");
  const doubted = (await uploads.getAllKeys()).filter((sha256) => hashes?.includes(sha256) ?? true);
  await Promise.all(doubted.map((sha256) => uploads.put({ sha256, state: "waiting" })));
}

/** If the storage is full, the attachments that the server has give way, and the work gets one more try. */
export async function makingRoom<Value>(work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (causeOf(error) !== "storage-full") {
      throw error;
    }
    await write(async (store) => dropBlobs(store, await store.objectStore("blobs").getAllKeys()));
    return work();
  }
}
