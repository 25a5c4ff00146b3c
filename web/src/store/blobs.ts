import { attachmentsIn, blobOf } from "../notes/attachments";
import type { Content } from "../notes/content";
import { asString } from "../support/json";
import type { Reading, Writing } from "./database";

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

/** For when the server may lack them: it has lost data, or the library has a new key. */
export async function doubtUploads(store: Writing): Promise<void> {
  const uploads = store.objectStore("uploads");
  await Promise.all((await uploads.getAllKeys()).map((sha256) => uploads.put({ sha256, state: "waiting" })));
}
