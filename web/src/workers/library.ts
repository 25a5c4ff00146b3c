import { expose } from "comlink";

import { attach, attachmentAt, loadAttachment } from "../library/attachments";
import { catalogue } from "../library/catalogue";
import { loadConflict, resolveConflict, settleConflicts } from "../library/conflicts";
import { todaysNote } from "../library/daily_notes";
import { noteLinked, type LinkTarget } from "../library/link_targets";
import { collections, list } from "../library/lists";
import { dropLockKeys, lockKeys, openLockKeys } from "../library/lock_keys";
import { append, loadNote, requireOpen, saveNote, setTrashed, startNote, type NoteView } from "../library/notes";
import { prepareSearch } from "../library/search";
import { dropShare, keepShare, waitingShare } from "../library/shares";
import { loadStatus, retryRejected, type Status } from "../library/status";
import { makingRoom } from "../store/blobs";
import { changeOutcome, onChange, write } from "../store/database";
import type { NamedFile } from "../store/records";
import type { DocumentId } from "../support/ids";
import { Scheduler } from "../sync/scheduler";
import { signIn, signOut, unlockLibrary } from "../sync/sign_in";

// Each tab has one of these workers, so that its page never waits for the disk, the network, a merge or a hash.

/** The version of a note that a link or a picture stands in. */
export type Source = Pick<NoteView, "id" | "version">;

let changed = (): void => undefined;
const scheduler = new Scheduler(lockKeys, () => {
  changed();
});

/** For a call that leaves something to send. */
function editing<Arguments extends unknown[], Value>(edit: (...parameters: Arguments) => Promise<Value>): typeof edit {
  return async (...parameters) => {
    const value = await makingRoom(() => edit(...parameters));
    scheduler.soon();
    return value;
  };
}

/** For a call that lets sync go on. */
function enabling<Arguments extends unknown[]>(enable: (...parameters: Arguments) => Promise<void>): typeof enable {
  return async (...parameters) => {
    await enable(...parameters);
    void scheduler.now();
  };
}

const fieldsOf = ({ id, version }: Source): ReturnType<typeof requireOpen> => requireOpen(id, version.payload);

async function shutNotes(): Promise<void> {
  dropLockKeys();
  changed();
  await prepareSearch(await catalogue());
}

const library = {
  watch(listener: () => void): void {
    changed = listener;
    onChange(listener);
  },
  setVisible(isVisible: boolean): void {
    scheduler.setVisible(isVisible);
  },
  syncNow: (): Promise<void> => scheduler.now(),
  async status(): Promise<Status | undefined> {
    const status = await loadStatus();
    // Another tab may have signed out.
    await (!status && lockKeys().primary && shutNotes());
    return status && (scheduler.failure?.startsWith("storage") ? { ...status, failure: scheduler.failure } : status);
  },
  dismissNotice: (): Promise<void> => write((store) => changeOutcome(store, { notice: undefined })),
  signIn: enabling(signIn),
  unlockLibrary: enabling(unlockLibrary),
  retryRejected: enabling(retryRejected),
  signOut,

  openNotes: editing(async (typed: string): Promise<void> => {
    await openLockKeys(typed);
    changed();
    await settleConflicts();
  }),
  shutNotes,

  list,
  collections,
  async prepareSearch(): Promise<void> {
    await prepareSearch(await catalogue());
  },
  notebookPath: async (notebook: DocumentId): Promise<string[] | undefined> =>
    (await catalogue()).notebookOf({ notebook })?.path,

  loadNote,
  startNote,
  saveNote: editing(saveNote),
  append: editing((source: Source, text: string) => write((store) => append(store, undefined, source, text))),
  setTrashed: editing(setTrashed),
  todaysNote: editing(todaysNote),
  loadConflict,
  resolveConflict: editing(resolveConflict),

  noteLinked: async (source: Source, target: string, number: number): Promise<LinkTarget | undefined> =>
    noteLinked(await catalogue(), source.id, fieldsOf(source), target, number),
  attachmentAt: (source: Source, address: string): Promise<DocumentId | undefined> =>
    attachmentAt(fieldsOf(source), address),
  loadAttachment,
  attach: editing((source: Source, file: NamedFile) => attach(fieldsOf(source), file)),

  waitingShare,
  keepShare: editing(keepShare),
  dropShare,
};
export type Library = typeof library;

expose(library);
