import { Origin, type Content, type Revision } from "../notes/content";
import { newRevisionId, type DocumentId, type RevisionId } from "../support/ids";
import type { Writing } from "./database";
import { project } from "./projection";
import type { Account, Document } from "./records";

export function newRevision(
  account: Account,
  parents: RevisionId[],
  { kind, fields }: Content,
  origin: Origin,
): Revision {
  const payload = { format: 1, kind, fields, deviceName: account.deviceName, time: Date.now(), origin } as const;
  return { id: newRevisionId(), parents, device: account.device, payload };
}

export const newDocument = (id: DocumentId, head: Revision): Document => ({
  id,
  head,
  isHeadPrivate: true,
  kept: [],
  conflicts: [],
});

/** The document with a head that was made here. */
export function withOwnHead(document: Document, head: Revision): Document {
  const all = document.isHeadPrivate ? document.kept : [...document.kept, document.head];
  // The first is the last that came from elsewhere, and the others are what the server may have now.
  const kept = all.filter(
    (each, index) => index === 0 || index >= all.length - 2 || each.id === document.remote?.revision,
  );
  return { ...document, head, isHeadPrivate: true, kept };
}

/** Edits that have not been sent fold into one revision. */
export function withEdit(account: Account, document: Document, content: Content, origin: Origin): Document {
  return withOwnHead(
    document,
    newRevision(account, document.isHeadPrivate ? document.head.parents : [document.head.id], content, origin),
  );
}

async function updateOutbox(
  store: Writing,
  account: Account,
  { id, head, remote, conflicts }: Document,
): Promise<void> {
  const outbox = store.objectStore("outbox");
  const entry = await outbox.get(id);
  if (entry?.state === "frozen" || entry?.state === "unverified") {
    // Later edits wait behind it.
    return;
  }
  if (conflicts.length === 0 && head.id === remote?.revision) {
    await (entry && outbox.delete(id));
  } else if (entry?.state !== "rejected" || entry.revision !== head.id || conflicts.length > 0) {
    await outbox.put({ id, user: account.user, state: conflicts.length > 0 ? "conflict" : "open" });
  }
}

/** Every change of a document ends here, so that it and its outbox entry are one transaction. */
export async function putDocument(
  store: Writing,
  account: Account,
  document: Document,
  formerHead?: RevisionId,
): Promise<void> {
  await Promise.all([
    store.objectStore("documents").put(document),
    document.head.id !== formerHead && project(store, document.id, document.head.payload),
    updateOutbox(store, account, document),
  ]);
}

/** An edit of whatever the head is, or the first version. */
export async function commit(
  store: Writing,
  account: Account,
  id: DocumentId,
  content: Content,
  origin: Origin = Origin.edit,
): Promise<Revision> {
  const former = await store.objectStore("documents").get(id);
  const document = former
    ? withEdit(account, former, content, origin)
    : newDocument(id, newRevision(account, [], content, origin));
  await putDocument(store, account, document);
  return document.head;
}
