import type { MergeTools } from "../notes/merge";
import { doubtUploads } from "../store/blobs";
import { changeOutcome, type Writing } from "../store/database";
import type { Feed } from "../store/records";
import { Failure } from "../support/failure";
import type { DocumentId } from "../support/ids";
import { asStrings } from "../support/json";
import { takeAbsence, takeIn, type RemoteDocument } from "./arrivals";
import { reviewKeys } from "./library_keys";
import { laterMark, type Session } from "./session";

interface Page {
  documents: RemoteDocument[];
  cursor: string;
  more: boolean;
  mark: string;
}

async function fetchPage(session: Session, parameters: Record<string, string>, signal?: AbortSignal): Promise<Page> {
  const { cursor } = session.feed;
  const query = new URLSearchParams({ ...(cursor ? { cursor } : { newest: "100" }), ...parameters });
  const json = await session.api.json(`changes?${query}`, { wait: Number(parameters.wait ?? 0) * 1000, signal });
  if (!Array.isArray(json.documents) || typeof json.cursor !== "string" || typeof json.mark !== "string") {
    throw new Failure("login-page");
  }
  await reviewKeys(session, asStrings(json.keys));
  return json as unknown as Page;
}

/** Whether the server has news. It also finds a new key or a restored server, before anything is sent. */
export async function hasNews(session: Session, waitSeconds = 0, signal?: AbortSignal): Promise<boolean> {
  return (await fetchPage(session, { limit: "0", wait: String(waitSeconds) }, signal)).more;
}

async function takeAll(
  store: Writing,
  feed: Feed,
  session: Session,
  tools: MergeTools,
  documents: RemoteDocument[],
): Promise<void> {
  const context = { account: session.account, keys: session.keys, tools, epoch: feed.epoch };
  const wereRead = await Promise.all(documents.map((each) => takeIn(store, each, context)));
  const unreadable = new Set(feed.unreadable);
  documents.forEach(({ id }, index) => (wereRead[index] ? unreadable.delete(id) : unreadable.add(id)));
  feed.unreadable = [...unreadable];
}

// Whatever the whole feed has not listed again, the server has lost.
async function endRecovery(store: Writing, feed: Feed, session: Session): Promise<void> {
  for await (const { value: document } of store.objectStore("documents")) {
    if (document.remote?.epoch !== feed.epoch && !feed.unreadable.includes(document.id)) {
      await takeAbsence(store, session.account, document);
    }
  }
  feed.isRecovering = false;
  await Promise.all([doubtUploads(store), changeOutcome(store, { notice: "server-restored" })]);
}

/** Takes in one page of the feed, and commits it with its cursor. True if there are more. */
export async function pullPage(session: Session, tools: MergeTools): Promise<boolean> {
  const asked = session.feed.cursor;
  const page = await fetchPage(session, { limit: "250" });
  return session.write(async (store, feed) => {
    // Another flusher has been quicker.
    if (feed.cursor !== asked) {
      return true;
    }
    await takeAll(store, feed, session, tools, page.documents);
    feed.cursor = page.cursor;
    feed.seen = laterMark(feed.seen, page.mark);
    await (feed.isRecovering && !page.more && endRecovery(store, feed, session));
    return page.more;
  });
}

/** Reads a document that is not on the server as this device thought. */
export async function verify(session: Session, tools: MergeTools, id: DocumentId): Promise<void> {
  const { problem, json } = await session.api.send(`documents/${id}`);
  if (problem !== "no-such-document" && json.id !== id) {
    throw new Failure(problem ? "server-trouble" : "login-page");
  }
  await session.write(async (store, feed) => {
    const [document, entry] = await Promise.all([
      store.objectStore("documents").get(id),
      store.objectStore("outbox").get(id),
    ]);
    if (document && entry?.state === "unverified") {
      await (problem
        ? takeAbsence(store, session.account, document)
        : takeAll(store, feed, session, tools, [json as unknown as RemoteDocument]));
    }
  });
}

/** The server has lost commits. All is read again, and compared by ancestry. */
export async function startOver(session: Session): Promise<void> {
  await session.write(async (_store, feed) => {
    Object.assign(feed, {
      cursor: undefined,
      seen: undefined,
      epoch: feed.epoch + 1,
      isRecovering: true,
      unreadable: [],
    } satisfies Feed);
    return Promise.resolve();
  });
}
