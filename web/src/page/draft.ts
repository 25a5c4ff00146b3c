import type { NoteView } from "../library/notes";
import type { NoteText } from "../notes/note";
import { causeOf, type Cause } from "../support/failure";
import type { DocumentId } from "../support/ids";
import { coalesced, library, Signal } from "./library";

const retryDelay = 3000;

/** Those whose text is not on the disk yet. They stay here until it is, whatever the page shows. */
export const unsaved = new Map<DocumentId, Draft>();
export const unsavedChanged = new Signal();

/** An open note. Each key is saved at once, or with the next save if one is under way. */
export class Draft {
  /** It is emitted in the very step that changes the text, so that no editor can type on from an older one. */
  readonly changed = new Signal();
  /** Why its text is not saved. */
  failure?: Cause;
  /** It was deleted for good elsewhere, or has never been stored. */
  isAbsent: boolean;
  private edits = 0;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    public view: NoteView,
    readonly isNew = false,
  ) {
    this.isAbsent = isNew;
  }

  edit(change: Partial<NoteText>): void {
    this.view = { ...this.view, text: { ...this.view.text, ...change } };
    this.edits++;
    unsaved.set(this.view.id, this);
    this.save();
    this.changed.emit();
    unsavedChanged.emit();
  }

  readonly save = coalesced(async () => {
    const { edits, view } = this;
    clearTimeout(this.retry);
    if (unsaved.get(view.id) !== this) {
      return;
    }
    try {
      const version = await library.saveNote(view.id, view.version, view.text);
      this.view = { ...this.view, version };
      this.failure = undefined;
      if (edits === this.edits) {
        unsaved.delete(view.id);
        this.refresh();
      }
    } catch (error) {
      this.failure = causeOf(error);
      this.retry = setTimeout(this.save, retryDelay);
    }
    unsavedChanged.emit();
  });

  /** Takes in what has changed elsewhere. While there is unsaved text, the next save merges with that instead. */
  readonly refresh = coalesced(async () => {
    const { edits, view } = this;
    const isUntouched = (): boolean => edits === this.edits && unsaved.get(view.id) !== this;
    // If the storage cannot be read, the status says so, and the note stays as it is shown.
    const latest = isUntouched() && (await library.loadNote(view.id).catch(() => false as const));
    if (latest !== false && isUntouched()) {
      this.view = latest ?? this.view;
      this.isAbsent = !latest;
      this.changed.emit();
    }
  });

  /** Only for a user who has been told that the text will be lost. */
  abandon(): void {
    unsaved.delete(this.view.id);
    unsavedChanged.emit();
  }
}

/** Ends once no save is under way. False if one has failed. */
export function allSaved(): Promise<boolean> {
  return new Promise((resolve) => {
    const check = (): void => {
      if ([...unsaved.values()].every((draft) => draft.failure)) {
        stop();
        resolve(unsaved.size === 0);
      }
    };
    const stop = unsavedChanged.listen(check);
    check();
  });
}
