import { Origin, type Fields } from "../notes/content";
import { closeNote } from "../notes/locking";
import { mergeFields, mergeTexts, openVersions, type Versions } from "../notes/merge";
import { checkLimits, shownText, type NoteText } from "../notes/note";
import { loadTextMerger, type Passage } from "../notes/text_merge";
import { accountIn, read, write } from "../store/database";
import { putDocument } from "../store/documents";
import { Graph } from "../store/graph";
import { Reconciler } from "../store/reconcile";
import type { Conflict, Document } from "../store/records";
import { Failure } from "../support/failure";
import type { DocumentId, RevisionId } from "../support/ids";
import { asString, membersOf } from "../support/json";
import { withBreaksOf } from "../support/text";
import { lockKeys } from "./lock_keys";

export interface ConflictView {
  /** What a resolution has to name. */
  mine: RevisionId;
  theirs: RevisionId;
  theirDevice: string;
  titles: { mine: string; theirs: string };
  /** The two bodies, with every difference as an overlap. */
  differences: Passage[];
  /** Their merge, with only those that a person has to decide. */
  merge: Record<keyof NoteText, Passage[]>;
}

export type Resolution = "replace" | "discard" | NoteText;

function opened({ id, head }: Document, { ancestor, theirs }: Conflict): Versions<Fields> {
  const versions = openVersions(id, { ancestor, mine: head.payload, theirs: theirs.payload }, lockKeys());
  if (!versions) {
    throw new Failure("notes-locked");
  }
  return versions;
}

export async function loadConflict(id: DocumentId): Promise<ConflictView | undefined> {
  const [document, merger] = await Promise.all([
    read((store) => store.objectStore("documents").get(id)),
    loadTextMerger(),
  ]);
  const conflict = document?.conflicts[0];
  if (!document || !conflict) {
    return undefined;
  }
  const { ancestor, mine, theirs } = opened(document, conflict);
  const shown = {
    ancestor: ancestor && { ...shownText(ancestor) },
    mine: { ...shownText(mine) },
    theirs: { ...shownText(theirs) },
  };
  return {
    mine: document.head.id,
    theirs: conflict.theirs.id,
    theirDevice: asString(conflict.theirs.payload.deviceName),
    titles: { mine: shown.mine.title, theirs: shown.theirs.title },
    differences: merger.compare(shown.mine.body, shown.theirs.body),
    merge: mergeTexts(merger, shown),
  };
}

async function reconcile(
  id: DocumentId,
  change: (reconciler: Reconciler, document: Document) => Document,
): Promise<void> {
  const tools = { merger: await loadTextMerger(), lockKeys: lockKeys() };
  await write(async (store) => {
    const [account, graph, document] = await Promise.all([
      accountIn(store),
      Graph.of(store, id),
      store.objectStore("documents").get(id),
    ]);
    await (document &&
      putDocument(store, account, change(new Reconciler(account, graph, tools), document), document.head.id));
  });
}

/** Nothing is resolved that the user has not seen. */
export async function resolveConflict(
  id: DocumentId,
  seen: Pick<ConflictView, "mine" | "theirs">,
  resolution: Resolution,
): Promise<void> {
  await reconcile(id, (reconciler, document) => {
    const conflict = document.conflicts.find((each) => each.theirs.id === seen.theirs);
    if (!conflict || document.head.id !== seen.mine) {
      throw new Failure("changed-meanwhile");
    }
    const versions = opened(document, conflict);
    if (resolution === "discard") {
      return reconciler.resolve(document, conflict, conflict.theirs.payload, Origin.discard);
    }
    const { title, body } = resolution === "replace" ? shownText(versions.mine) : resolution;
    const text = { title, body: withBreaksOf(asString(versions.mine.body), body) };
    checkLimits(text);
    const note = membersOf({ ...mergeFields(versions), ...text, modified: Date.now() });
    return reconciler.resolve(
      document,
      conflict,
      closeNote(id, note, lockKeys()),
      resolution === "replace" ? Origin.replace : Origin.merge,
    );
  });
}

/** Locked notes can be merged only once they are open. */
export async function settleConflicts(): Promise<void> {
  for (const entry of await read((store) => store.objectStore("outbox").getAll())) {
    await (entry.state === "conflict" && reconcile(entry.id, (reconciler, document) => reconciler.settle(document)));
  }
}
