import { blobsUsedBy } from "../store/blobs";
import type { Writing } from "../store/database";
import { putDocument } from "../store/documents";
import { Graph, lineageOf } from "../store/graph";
import type { Document, Feed, FrozenWrite, Rejection } from "../store/records";
import { Failure } from "../support/failure";
import type { DocumentId } from "../support/ids";
import { asNumber, asString } from "../support/json";
import type { Reply } from "./api";
import { envelopeOf } from "./envelopes";
import { laterMark, type Session } from "./session";

const leaseTime = 60_000;
const rejections: Record<string, Rejection> = {
  "too-large": "too-large",
  "invalid-document": "invalid",
  "quota-exceeded": "quota",
};
const doubts = ["stale-base", "key-reused", "encryption-required", "no-such-document"];

export interface Flusher {
  id: string;
  /** Whoever has the lock knows that no other flusher is at work, and need not wait for a lease to end. */
  hasLock: boolean;
}

async function freeze(store: Writing, session: Session, document: Document): Promise<Omit<FrozenWrite, "lease">> {
  const { id, head, remote } = document;
  const followsRemote = head.parents.every((parent) => parent === remote?.revision);
  const ancestry = followsRemote ? [] : (await Graph.of(store, id)).ancestryOf(head, remote?.revision);
  const envelope = envelopeOf(id, head, ancestry, await blobsUsedBy(store, head.payload), session.keys);
  if (document.isHeadPrivate) {
    await Promise.all([
      Graph.extend(store, id, [lineageOf(head)]),
      store.objectStore("documents").put({ ...document, isHeadPrivate: false }),
    ]);
  }
  return {
    key: crypto.randomUUID(),
    revision: head.id,
    etag: remote?.etag,
    body: JSON.stringify(envelope),
    since: Date.now(),
  };
}

async function claim(
  store: Writing,
  session: Session,
  flusher: Flusher,
  id: DocumentId,
): Promise<FrozenWrite | undefined> {
  const outbox = store.objectStore("outbox");
  const [entry, document] = await Promise.all([outbox.get(id), store.objectStore("documents").get(id)]);
  if (!document || entry?.user !== session.account.user || (entry.state !== "open" && entry.state !== "frozen")) {
    return undefined;
  }
  const now = Date.now();
  const former = entry.state === "frozen" ? entry.write : undefined;
  if (
    former &&
    !flusher.hasLock &&
    former.lease.owner !== flusher.id &&
    Math.abs(former.lease.until - now) < leaseTime &&
    former.lease.until > now
  ) {
    return undefined;
  }
  // The server may have forgotten the key.
  if (former && Math.abs(now - former.since) > 0.9 * session.account.keyLifetime) {
    await outbox.put({ id, user: entry.user, state: "unverified" });
    return undefined;
  }
  const write = {
    ...(former ?? (await freeze(store, session, document))),
    lease: { owner: flusher.id, until: now + leaseTime },
  };
  await outbox.put({ id, user: entry.user, state: "frozen", write });
  return write;
}

async function finish(
  store: Writing,
  feed: Feed,
  session: Session,
  id: DocumentId,
  write: FrozenWrite,
  { problem, json }: Reply,
): Promise<void> {
  const outbox = store.objectStore("outbox");
  const [entry, document] = await Promise.all([outbox.get(id), store.objectStore("documents").get(id)]);
  if (
    !document ||
    entry?.state !== "frozen" ||
    entry.write.key !== write.key ||
    entry.write.lease.owner !== write.lease.owner
  ) {
    return;
  }
  const reason = rejections[problem];
  await outbox.put(
    reason
      ? { id, user: entry.user, state: "rejected", reason, revision: write.revision }
      : { id, user: entry.user, state: problem ? "unverified" : "open" },
  );
  const remote = problem ? document.remote : { revision: write.revision, etag: asString(json.etag), epoch: feed.epoch };
  await putDocument(store, session.account, { ...document, remote }, document.head.id);
  feed.seen = laterMark(feed.seen, asString(json.mark));
  // This skips the write's own echo.
  if (!problem && feed.cursor === json.previousMark) {
    feed.cursor = asString(json.mark);
  }
}

/** Sends one entry of the outbox. Returns for how many milliseconds the next write of it should wait. */
export async function send(session: Session, flusher: Flusher, id: DocumentId): Promise<number> {
  const write = await session.write((store) => claim(store, session, flusher, id));
  if (!write) {
    return 0;
  }
  const condition: Record<string, string> = write.etag ? { "if-match": `"${write.etag}"` } : { "if-none-match": "*" };
  const reply = await session.api.send(`documents/${id}`, {
    method: "PUT",
    headers: { ...condition, "idempotency-key": write.key },
    body: write.body,
  });
  // A browser calls any connection online, and a hotel's gateway may answer anything.
  if (reply.problem === "" && (reply.json.id !== id || reply.json.revision !== write.revision)) {
    throw new Failure("login-page");
  }
  if (reply.problem !== "" && !rejections[reply.problem] && !doubts.includes(reply.problem)) {
    throw new Failure("server-trouble");
  }
  await session.write((store, feed) => finish(store, feed, session, id, write, reply));
  // Each write holds the whole note, so typing in a long one is sent less often.
  const bytesPerMillisecond = 6.2;
  return Math.max(asNumber(reply.json.pauseMilliseconds), Math.min(write.body.length / bytesPerMillisecond, 10_000));
}
