import type { Content, Revision } from "../notes/content";
import type { NoteSummary } from "../notes/summary";
import type { Bytes } from "../support/bytes";
import type { Cause } from "../support/failure";
import type { DeviceId, DocumentId, RevisionId } from "../support/ids";

// What IndexedDB holds. A change needs a migration in database.ts, and a sample in tests/formats.

export interface Account {
  user: string;
  /** None once the server has refused it. */
  token?: string;
  /** It lasts until the notes are removed from this browser. */
  device: DeviceId;
  deviceName: string;
  /** For how many milliseconds the server remembers an idempotency key. */
  keyLifetime: number;
  /** The library's keys. With any, nothing plain is sent or taken in. */
  recoveryKeys: string[];
  keyFiles: string[];
  needsPassphrase: boolean;
}

export interface Feed {
  cursor?: string;
  /** The highest mark that the server has given. */
  seen?: string;
  /** How often the server has turned out to have lost commits. */
  epoch: number;
  /** The feed is being read anew, to learn what the server lacks. */
  isRecovering: boolean;
  /** Documents whose version on the server is altered, under another key, or from a newer Satchel. */
  unreadable: DocumentId[];
}

/** How the last round ended. */
export interface Outcome {
  failure?: Cause;
  /** When the server last confirmed that this device has all that it has. */
  confirmed?: number;
  /** Something that the user has yet to be told. */
  notice?: "server-restored" | "background-gave-up";
}

export interface Conflict {
  theirs: Revision;
  ancestor?: Content;
}

export interface Document {
  id: DocumentId;
  head: Revision;
  /** The head has never left this browser, so the next edit takes its place. */
  isHeadPrivate: boolean;
  /** Earlier versions that a merge may yet be made against. */
  kept: Revision[];
  conflicts: Conflict[];
  /** What the server held when it was last heard from. */
  remote?: { revision: RevisionId; etag: string; epoch: number };
}

export interface Lineage {
  revision: RevisionId;
  parents: RevisionId[];
}

/** A write whose outcome is unknown. Every retry repeats it byte for byte. */
export interface FrozenWrite {
  key: string;
  revision: RevisionId;
  /** None to create the document. */
  etag?: string;
  body: string;
  since: number;
  lease: { owner: string; until: number };
}

export type Rejection = "too-large" | "invalid" | "quota" | "unreadable";

/** docs/architecture.md describes the states. An entry holds no credential. */
export type OutboxEntry = { id: DocumentId; user: string } & (
  | { state: "open" | "unverified" | "conflict" }
  | { state: "frozen"; write: FrozenWrite }
  | { state: "rejected"; reason: Rejection; revision: RevisionId }
);

export interface NotebookSummary {
  name: string;
  parent?: DocumentId;
  isTrashed: boolean;
  isLocked: boolean;
}

/** A file of a vault, which notes name by its path. */
export interface FileSummary {
  path: string;
  attachment: DocumentId;
  collection: string;
}

/** What lists need of a document. It is derived from the head. */
export interface Row {
  id: DocumentId;
  /** The number of the transaction that wrote it. */
  change: number;
  /** A note's place among all notes, unless it is in the trash or the archive. */
  order?: [rank: number, time: number];
  note?: NoteSummary;
  notebook?: NotebookSummary;
  file?: FileSummary;
  lockFile?: string;
}

/** An attachment that was made here. */
export interface Upload {
  sha256: string;
  state: "waiting" | "sent" | "rejected";
}

export interface NamedFile {
  name: string;
  bytes: Bytes;
}

/** What another app has shared, until the user says where it goes. */
export interface Share {
  id: string;
  title: string;
  text: string;
  files: NamedFile[];
}
