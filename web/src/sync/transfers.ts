import type { LibraryKey } from "../crypto/library_key";
import type { BlobName } from "../notes/attachments";
import { read } from "../store/database";
import type { Upload } from "../store/records";
import { chunksOf, concat, sha256, toHex, utf8, type Bytes } from "../support/bytes";
import { Failure } from "../support/failure";
import { asNumber, isObject } from "../support/json";
import { blobName } from "./envelopes";
import type { Session } from "./session";

/** Below the 1 MiB that nginx lets through unless it is told otherwise. */
export const chunkBytes = 1_000_000;

const contextOf = (blob: string, chunk: number): Bytes => utf8(`chunk ${blob} ${chunk}`);

/** Sends the chunks that the server lacks, so one that is cut off goes on where it stopped. */
export async function upload(session: Session, blob: string, hasTime: () => boolean): Promise<void> {
  const key = session.keys.primary;
  const name = blobName(blob, key);
  const chunks = chunksOf(
    (await read((store) => store.objectStore("blobs").get(blob))) ?? new Uint8Array(),
    chunkBytes,
  );
  const { chunks: counts } = await session.api.json("blobs", {
    method: "POST",
    body: JSON.stringify({ blobs: [name] }),
  });
  const first = isObject(counts) ? asNumber(counts[name]) : 0;
  let state: Upload["state"] = "sent";
  for (const [number, chunk] of [...chunks.entries()].slice(first)) {
    if (!hasTime()) {
      return;
    }
    const body = key?.seal(chunk, contextOf(blob, number)) ?? chunk;
    const digest = toHex(await sha256(body));
    const following = chunks.slice(number + 1).reduce((size, each) => size + each.length, 0);
    const { problem, json } = await session.api.send(
      `blobs/${name}/${number}?sha256=${digest}&following=${following}`,
      { method: "PUT", body },
    );
    if (problem === "quota-exceeded" || problem === "too-large") {
      state = "rejected";
      break;
    }
    if (json.sha256 !== digest) {
      throw new Failure(problem ? "server-trouble" : "login-page");
    }
  }
  await session.write((store) => store.objectStore("uploads").put({ sha256: blob, state }));
}

async function downloadUnder(
  session: Session,
  blob: BlobName,
  key: LibraryKey | undefined,
): Promise<Bytes | undefined> {
  const chunks: Uint8Array[] = [];
  while (chunks.length * chunkBytes < blob.size) {
    const { bytes } = await session.api.send(`blobs/${blobName(blob.sha256, key)}/${chunks.length}`);
    const chunk = bytes && key ? key.open(bytes, contextOf(blob.sha256, chunks.length)) : bytes;
    if (!chunk) {
      return undefined;
    }
    chunks.push(chunk);
  }
  const whole = concat(...chunks);
  return toHex(await sha256(whole)) === blob.sha256 ? whole : undefined;
}

export async function download(session: Session, blob: BlobName): Promise<Bytes> {
  for (const key of session.keys.primary ? session.keys.current : [undefined]) {
    const bytes = await downloadUnder(session, blob, key);
    if (bytes) {
      return bytes;
    }
  }
  throw new Failure("file-missing");
}
