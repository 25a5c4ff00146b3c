import { Origin, type Content, type Fields, type Revision } from "../notes/content";
import { edited } from "../notes/editing";
import { withBindings } from "../notes/links";
import { closeNote, keyOf, lockIdOf, openNote } from "../notes/locking";
import { blankNote, isNote, shownText, type NoteText } from "../notes/note";
import { loadTextMerger } from "../notes/text_merge";
import { accountIn, read, write, type Writing } from "../store/database";
import { commit, newRevision, putDocument, withOwnHead } from "../store/documents";
import { Graph } from "../store/graph";
import { Reconciler } from "../store/reconcile";
import type { Rejection } from "../store/records";
import { Failure } from "../support/failure";
import { newDocumentId, parseDocumentId, type DocumentId } from "../support/ids";
import { asStrings } from "../support/json";
import { catalogue, type Catalogue } from "./catalogue";
import { noteNamed } from "./link_targets";
import type { Scope } from "./lists";
import { lockKeys } from "./lock_keys";

/** A note as the page shows it. */
export interface NoteView {
  id: DocumentId;
  /** What an edit of this text has to name. */
  version: Revision;
  text: NoteText;
  tags: string[];
  notebook?: DocumentId;
  /** A damaged note stays shut although the key is held. */
  lock: "none" | "open" | "shut" | "damaged";
  isTrashed: boolean;
  hasConflict: boolean;
  rejection?: Rejection;
}

function viewOf(id: DocumentId, version: Revision, outside: Fields): NoteView {
  const note = openNote(id, version.payload, lockKeys());
  return {
    id,
    version,
    text: shownText(note ?? { title: outside.title }),
    tags: asStrings(note?.tags),
    notebook: parseDocumentId(outside.notebook),
    lock: version.payload.kind === "note" ? "none" : note ? "open" : lockKeys().primary ? "damaged" : "shut",
    isTrashed: outside.trashed === true,
    hasConflict: false,
  };
}

export function requireOpen(id: DocumentId, content: Content): Fields {
  const note = openNote(id, content, lockKeys());
  if (!note) {
    throw new Failure(isNote(content) ? "notes-locked" : "changed-meanwhile");
  }
  return note;
}

/** Nothing if it is gone. */
export async function loadNote(id: DocumentId): Promise<NoteView | undefined> {
  const [document, entry] = await read((store) =>
    Promise.all([store.objectStore("documents").get(id), store.objectStore("outbox").get(id)]),
  );
  if (!document || !isNote(document.head.payload)) {
    return undefined;
  }
  const rejection = entry?.state === "rejected" ? entry.reason : undefined;
  return {
    ...viewOf(id, document.head, document.head.payload.fields),
    hasConflict: document.conflicts.length > 0,
    rejection,
  };
}

/** A note in a locked notebook is locked from its first key on. */
export function filedIn(all: Catalogue, notebook: DocumentId | undefined): Fields {
  return {
    notebook,
    ...(all.notebookOf({ notebook })?.isLocked && { lock: lockIdOf(keyOf(undefined, lockKeys())), lockTurns: 1 }),
  };
}

/** A note that would be listed there. It is not stored until it is edited. */
export async function startNote(scope: Scope): Promise<NoteView> {
  const id = newDocumentId();
  const note = blankNote(Date.now(), {
    ...(scope.section === "notebook" && filedIn(await catalogue(), scope.id)),
    ...(scope.section === "tag" && { tags: [scope.name] }),
    ...(scope.section === "pinned" && { pinned: true }),
  });
  return viewOf(id, newRevision(await read(accountIn), [], closeNote(id, note, lockKeys()), Origin.typing), note);
}

/** What a version becomes with that text. */
export function withText(all: Catalogue | undefined, id: DocumentId, from: Revision, text: NoteText): Content {
  const before = requireOpen(id, from.payload);
  const note = edited(before, text, from.payload, Date.now());
  return closeNote(
    id,
    withBindings(before, note, (target) => all && noteNamed(all, note, target)?.id),
    lockKeys(),
  );
}

/**
 * Saves an edit of the given version. If the note has moved on since, the two are merged or become a conflict.
 * Returns the version that has exactly this text.
 */
export async function saveNote(id: DocumentId, from: Revision, text: NoteText): Promise<Revision> {
  const content = withText(text.body.includes("[[") ? await catalogue() : undefined, id, from, text);
  const saved = await write(async (store) => {
    const head = (await store.objectStore("documents").get(id))?.head;
    const hasMovedOn = head !== undefined && head.id !== from.id;
    return hasMovedOn ? undefined : commit(store, await accountIn(store), id, content, Origin.typing);
  });
  return saved ?? saveBesideHead(id, from, content);
}

async function saveBesideHead(id: DocumentId, from: Revision, content: Content): Promise<Revision> {
  const tools = { merger: await loadTextMerger(), lockKeys: lockKeys() };
  return write(async (store) => {
    const [account, graph, document] = await Promise.all([
      accountIn(store),
      Graph.of(store, id),
      store.objectStore("documents").get(id),
    ]);
    if (!document) {
      throw new Failure("changed-meanwhile");
    }
    const mine = newRevision(account, graph.standingFor(from), content, Origin.typing);
    const conflicts = [...document.conflicts, { theirs: document.head, ancestor: from.payload }];
    const kept = mine.parents.includes(from.id)
      ? [from, ...document.kept.filter((each) => each.id !== from.id)]
      : document.kept;
    const settled = new Reconciler(account, graph, tools).settle({
      ...withOwnHead({ ...document, kept }, mine),
      conflicts,
    });
    // The former head may be on its way, and lose to an edit of what the server has.
    const onServer = document.kept.filter(
      (each) => each.id === document.remote?.revision && !settled.kept.includes(each),
    );
    await putDocument(store, account, { ...settled, kept: [...onServer, ...settled.kept] });
    return mine;
  });
}

/** Adds lines to whatever the note holds by now. It takes the title if it has none. */
export async function append(
  store: Writing,
  all: Catalogue | undefined,
  { id, version }: Pick<NoteView, "id" | "version">,
  lines: string,
  title = "",
): Promise<void> {
  const from = (await store.objectStore("documents").get(id))?.head ?? version;
  const text = shownText(requireOpen(id, from.payload));
  const body = `${text.body}${/^$|\n$/.test(text.body.slice(-1)) ? "" : "\n"}${lines}\n`;
  await commit(store, await accountIn(store), id, withText(all, id, from, { title: text.title || title, body }));
}

/** The trash is on the outside of a locked note, so this needs no key. */
export async function setTrashed(id: DocumentId, trashed: boolean): Promise<void> {
  await write(async (store) => {
    const content = (await store.objectStore("documents").get(id))?.head.payload;
    if (content && isNote(content)) {
      await commit(store, await accountIn(store), id, { kind: content.kind, fields: { ...content.fields, trashed } });
    }
  });
}
