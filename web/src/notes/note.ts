import { utf8 } from "../support/bytes";
import { Failure } from "../support/failure";
import { asString, membersOf } from "../support/json";
import { withPlainBreaks } from "../support/text";
import type { Content, Fields } from "./content";

export interface NoteText {
  title: string;
  body: string;
}

const mostNoteBytes = 16 * 2 ** 20;
const longestTitle = 1000;

export const isNote = (content: Content): content is Content & { fields: Fields } =>
  (content.kind === "note" || content.kind === "locked") && content.fields !== null;

export const textOf = (note: Fields): NoteText => ({ title: asString(note.title), body: asString(note.body) });

/** As an editor shows it, with plain line breaks. */
export const shownText = (note: Fields): NoteText => ({
  title: asString(note.title),
  body: withPlainBreaks(asString(note.body)),
});

export const isSameText = (one: NoteText, other: NoteText): boolean =>
  one.title === other.title && one.body === other.body;

// A UTF-16 code unit takes at most three bytes, so most notes need no encoding to tell.
export const fitsInNote = (body: string): boolean =>
  body.length <= mostNoteBytes / 3 || utf8(body).length <= mostNoteBytes;

export function checkLimits({ title, body }: NoteText): void {
  if (!fitsInNote(body)) {
    throw new Failure("note-too-large");
  }
  if (Array.from(title).length > longestTitle) {
    throw new Failure("title-too-long");
  }
}

/** A field at its default is left out, so that equal notes have equal fields. */
export const asSet = (members: readonly string[]): string[] | undefined =>
  members.length > 0 ? [...new Set(members)].sort() : undefined;

export function blankNote(now: number, filing: Fields = {}): Fields {
  return membersOf({ title: "", body: "", trashed: false, created: now, modified: now, ...filing });
}
