import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";

import type { Bytes } from "../support/bytes";
import { Failure } from "../support/failure";
import type { DocumentId } from "../support/ids";
import type { Account, Document, Feed, Lineage, OutboxEntry, Outcome, Row, Share, Upload } from "./records";

interface Schema extends DBSchema {
  account: { key: 0; value: Account };
  feed: { key: 0; value: Feed };
  outcome: { key: 0; value: Outcome };
  documents: { key: DocumentId; value: Document };
  /** Each document's graph of revisions, in the parts in which it became known. */
  graphs: { key: number; value: { document: DocumentId; nodes: Lineage[] }; indexes: { document: DocumentId } };
  outbox: { key: DocumentId; value: OutboxEntry };
  rows: { key: DocumentId; value: Row; indexes: { change: number; order: [number, number] } };
  texts: { key: DocumentId; value: { id: DocumentId; text: string } };
  blobs: { key: string; value: Bytes };
  uploads: { key: string; value: Upload };
  shares: { key: string; value: Share };
}

export const storeNames = [
  "account",
  "feed",
  "outcome",
  "documents",
  "graphs",
  "outbox",
  "rows",
  "texts",
  "blobs",
  "uploads",
  "shares",
] as const;
export type Reading = IDBPTransaction<Schema, typeof storeNames, "readonly" | "readwrite">;
export type Writing = IDBPTransaction<Schema, typeof storeNames, "readwrite">;

/** Servers under different paths of one host must not share a database, a lock or a channel. */
export const namespace = `satchel ${new URL(".", location.href).pathname}`;

const version = 1;
const otherContexts = new BroadcastChannel(namespace);
let connection: Promise<IDBPDatabase<Schema>> | undefined;
let reopening: ReturnType<typeof setTimeout> | undefined;

/** A channel does not tell its own context. */
function notifyThisContext(): void {
  otherContexts.dispatchEvent(new MessageEvent("message"));
}

function createStores(database: IDBPDatabase<Schema>): void {
  (["account", "feed", "outcome", "blobs"] as const).forEach((name) => database.createObjectStore(name));
  (["documents", "outbox", "texts", "shares"] as const).forEach((name) =>
    database.createObjectStore(name, { keyPath: "id" }),
  );
  database.createObjectStore("uploads", { keyPath: "sha256" });
  database.createObjectStore("graphs", { autoIncrement: true }).createIndex("document", "document");
  const rows = database.createObjectStore("rows", { keyPath: "id" });
  rows.createIndex("change", "change");
  rows.createIndex("order", "order");
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    connection = undefined;
    notifyThisContext();
  };
  try {
    const database = await openDB<Schema>(namespace, version, {
      upgrade: createStores,
      // An old tab must not hold an update up.
      blocking: () => {
        database.close();
        forget();
      },
      terminated: forget,
    });
    return database;
  } catch (error) {
    throw new Failure(
      error instanceof DOMException && error.name === "VersionError" ? "outdated" : "storage-unavailable",
    );
  }
}

function connected(): Promise<IDBPDatabase<Schema>> {
  return (connection ??= connect().catch((error: unknown) => {
    connection = undefined;
    // Opening also fails while the browser is removing the storage, so the readers are soon asked to try again.
    clearTimeout(reopening);
    reopening = setTimeout(notifyThisContext, 2000);
    throw error;
  }));
}

/** Calls back after each write, of this context or of another. */
export function onChange(listener: () => void): void {
  otherContexts.addEventListener("message", () => listener());
}

/** The work may await nothing but the transaction's own requests. */
export async function read<Value>(work: (store: Reading) => Promise<Value>): Promise<Value> {
  return work((await connected()).transaction(storeNames, "readonly"));
}

/** The same. It ends once all is on the disk, and if it fails, nothing was written. */
export async function write<Value>(work: (store: Writing) => Promise<Value>): Promise<Value> {
  const store = (await connected()).transaction(storeNames, "readwrite", { durability: "strict" });
  try {
    // A request can succeed and its transaction still abort.
    const [value] = await Promise.all([work(store), store.done]);
    otherContexts.postMessage(undefined);
    notifyThisContext();
    return value;
  } catch (error) {
    const reason = store.error ?? error;
    try {
      store.abort();
    } catch {
      // It has aborted by itself.
    }
    if (!(reason instanceof DOMException)) {
      throw reason;
    }
    throw new Failure(reason.name === "QuotaExceededError" ? "storage-full" : "storage-unavailable");
  }
}

export async function accountIn(store: Reading): Promise<Account> {
  const account = await store.objectStore("account").get(0);
  if (!account) {
    throw new Failure("signed-out");
  }
  return account;
}

export async function feedIn(store: Reading): Promise<Feed> {
  return (await store.objectStore("feed").get(0)) ?? { epoch: 0, isRecovering: false, unreadable: [] };
}

/** The feed lists a document only once, so it starts again. */
export async function rereadUnreadable(store: Writing): Promise<void> {
  const feed = await feedIn(store);
  await (feed.unreadable.length > 0 && store.objectStore("feed").put({ ...feed, cursor: undefined }, 0));
}

export async function changeOutcome(store: Writing, change: Outcome): Promise<void> {
  await store.objectStore("outcome").put({ ...(await store.objectStore("outcome").get(0)), ...change }, 0);
}
