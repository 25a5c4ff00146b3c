import type { KeyRing } from "../crypto/key_ring";
import { blobOf } from "../notes/attachments";
import { Origin, type Content } from "../notes/content";
import type { MergeTools } from "../notes/merge";
import { blobsUsedBy, doubtUploads, dropBlobs } from "../store/blobs";
import type { Writing } from "../store/database";
import { putDocument, withEdit } from "../store/documents";
import { Graph, lineageOf } from "../store/graph";
import { Reconciler } from "../store/reconcile";
import type { Account, Document } from "../store/records";
import type { DocumentId } from "../support/ids";
import { openEnvelope, revisionIn, type Envelope } from "./envelopes";

/** A document as the feed lists it. */
export interface RemoteDocument {
  id: DocumentId;
  etag: string;
  envelope: Envelope;
}

export interface ArrivalContext {
  account: Account;
  keys: KeyRing;
  tools: MergeTools;
  epoch: number;
}

// What was locked or erased elsewhere leaves no plain attachment behind.
async function forgetFormerBlobs(store: Writing, former: Content, content: Content): Promise<void> {
  const own = blobOf(former)?.sha256;
  if (own && (blobOf(content)?.sha256 !== own || content.fields?.erased === true)) {
    await dropBlobs(store, [own]);
  } else if (content.kind === "wiped") {
    await dropBlobs(store, await blobsUsedBy(store, former));
  }
}

/** Takes in what the server holds of one document. False if that cannot be read. */
export async function takeIn(
  store: Writing,
  { id, etag, envelope }: RemoteDocument,
  context: ArrivalContext,
): Promise<boolean> {
  const { account, keys, tools, epoch } = context;
  const outbox = store.objectStore("outbox");
  const [former, entry] = await Promise.all([store.objectStore("documents").get(id), outbox.get(id)]);
  const opened = openEnvelope(id, envelope, keys);
  const remote = { revision: revisionIn(envelope), etag, epoch };
  // ETags never repeat, so a write that was frozen against another one has had its effect, or never will.
  if (
    entry?.state === "unverified" ||
    (entry?.state === "frozen" && entry.write.etag !== etag) ||
    (entry?.state === "rejected" && opened)
  ) {
    await outbox.delete(id);
  }
  if (!opened) {
    return former ? refuse(store, account, former, remote) : false;
  }
  const { revision } = opened;
  // The server lists a version again when it has lost a chunk of one of its attachments.
  if (former?.remote?.revision === revision.id && former.remote.etag !== etag) {
    await doubtUploads(store, await blobsUsedBy(store, revision.payload));
  }
  const nodes = former?.head.id === revision.id ? opened.ancestry : [...opened.ancestry, lineageOf(revision)];
  await (nodes.length > 0 && Graph.extend(store, id, nodes));
  let document: Document = { id, head: revision, isHeadPrivate: false, kept: [], conflicts: [] };
  // Most often the envelope itself shows that it follows the head, and the whole graph need not be read.
  if (
    former &&
    (former.head.id === revision.id ||
      former.conflicts.length > 0 ||
      !new Graph(nodes).reach([revision.id]).has(former.head.id))
  ) {
    document = new Reconciler(account, await Graph.of(store, id), tools).receive(former, revision);
  }
  await Promise.all([
    putDocument(store, account, { ...document, remote }, former?.head.id),
    former && forgetFormerBlobs(store, former.head.payload, document.head.payload),
  ]);
  return true;
}

// A version that cannot be read never replaces this device's own, and is overwritten only if it is known.
async function refuse(
  store: Writing,
  account: Account,
  document: Document,
  remote: NonNullable<Document["remote"]>,
): Promise<boolean> {
  const graph = await Graph.of(store, document.id);
  if (graph.reach(graph.standingFor(document.head)).has(remote.revision)) {
    const { head } = document;
    const own = head.id === remote.revision ? withEdit(account, document, head.payload, Origin.edit) : document;
    await putDocument(store, account, { ...own, remote }, head.id);
    return true;
  }
  const stale = document.remote && { ...document.remote, epoch: remote.epoch };
  await store.objectStore("documents").put({ ...document, remote: stale });
  if (document.conflicts.length === 0 && document.head.id !== stale?.revision) {
    await store.objectStore("outbox").put({
      id: document.id,
      user: account.user,
      state: "rejected",
      reason: "unreadable",
      revision: document.head.id,
    });
  }
  return false;
}

/** The server has no version of it, and is sent this device's. */
export async function takeAbsence(store: Writing, account: Account, document: Document): Promise<void> {
  await store.objectStore("outbox").delete(document.id);
  await putDocument(store, account, { ...document, remote: undefined }, document.head.id);
}
