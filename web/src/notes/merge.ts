import type { KeyRing } from "../crypto/key_ring";
import type { DocumentId } from "../support/ids";
import { areEqual, asNumber, asString, asStrings, isObject, membersOf } from "../support/json";
import { sayTheSame, type Content, type Fields } from "./content";
import { closeNote, joinedLock, openNote } from "./locking";
import { asSet, fitsInNote, isNote, isSameText, textOf, type NoteText } from "./note";
import { choosing, type Passage, type TextMerger } from "./text_merge";

/** What merging needs. Without their key, locked notes wait. */
export interface MergeTools {
  merger: TextMerger;
  lockKeys: KeyRing;
}

export interface Versions<Version> {
  ancestor?: Version;
  mine: Version;
  theirs: Version;
}

/** Whether someone has shown, since the ancestor, that they still want the note. */
function isWanted(ancestor: Fields | undefined, note: Fields): boolean {
  return (
    note.trashed !== true && (!ancestor || ancestor.trashed === true || !isSameText(textOf(ancestor), textOf(note)))
  );
}

/** All but the text. This app moves no note, so where both sides changed any other field, theirs holds. */
export function mergeFields({ ancestor, mine, theirs }: Versions<Fields>): Fields {
  const names = [...new Set([...Object.keys(mine), ...Object.keys(theirs)])];
  const isOnlyMine = (name: string): boolean => areEqual(theirs[name], ancestor?.[name]);
  const [myTags, theirTags] = [asStrings(mine.tags), asStrings(theirs.tags)];
  const isKept = (tag: string): boolean =>
    !asStrings(ancestor?.tags).includes(tag) || (myTags.includes(tag) && theirTags.includes(tag));
  return membersOf({
    ...Object.fromEntries(names.map((name) => [name, isOnlyMine(name) ? mine[name] : theirs[name]])),
    ...joinedLock(mine, theirs),
    trashed:
      (mine.trashed === true || theirs.trashed === true) && !isWanted(ancestor, mine) && !isWanted(ancestor, theirs),
    created: Math.min(asNumber(mine.created), asNumber(theirs.created)),
    modified: Math.max(asNumber(mine.modified), asNumber(theirs.modified)),
    tags: asSet([...myTags, ...theirTags].filter(isKept)),
    formerTitles: asSet([...asStrings(mine.formerTitles), ...asStrings(theirs.formerTitles)]),
  });
}

/** If two devices have each begun a day's note, it has the template once and all that each has written. */
function joinedStarts(merger: TextMerger, mine: Fields, theirs: Fields): string | undefined {
  const [first, second] = asNumber(mine.created) < asNumber(theirs.created) ? [mine, theirs] : [theirs, mine];
  if (!isObject(first.daily) || !isObject(second.daily) || first.daily.id === second.daily.id) {
    return undefined;
  }
  const start = asString(first.daily.text);
  // The second's template may have given another time of day.
  const secondBody = choosing(merger.merge(asString(second.daily.text), asString(second.body), start), () => "mine");
  return merger.keepBoth(start, asString(first.body), secondBody);
}

export function mergeTexts(
  merger: TextMerger,
  { ancestor, mine, theirs }: Versions<Fields>,
): Record<keyof NoteText, Passage[]> {
  const [base, one, other] = [ancestor && textOf(ancestor), textOf(mine), textOf(theirs)];
  const title =
    one.title === other.title || other.title === base?.title
      ? one.title
      : one.title === base?.title
        ? other.title
        : { mine: one.title, theirs: other.title, both: `${one.title} ${other.title}` };
  if (base) {
    return { title: [title], body: merger.merge(base.body, one.body, other.body) };
  }
  const joined = joinedStarts(merger, mine, theirs);
  return { title: [title], body: joined === undefined ? merger.compare(one.body, other.body) : [joined] };
}

/** Nothing while one of them stays shut. */
export function openVersions(id: DocumentId, versions: Versions<Content>, keys: KeyRing): Versions<Fields> | undefined {
  const [ancestor, mine, theirs] = [versions.ancestor, versions.mine, versions.theirs].map(
    (each) => each && openNote(id, each, keys),
  );
  return mine && theirs && { ancestor, mine, theirs };
}

// Text that the deleter never saw is kept. A locked note always is, so that a device without the key decides alike.
function survives(note: Content & { fields: Fields }, ancestor: Content | undefined): boolean {
  return (
    ancestor?.kind !== "note" ||
    note.kind !== "note" ||
    !ancestor.fields ||
    !isSameText(textOf(ancestor.fields), textOf(note.fields)) ||
    isWanted(ancestor.fields, note.fields)
  );
}

/** By the rules of docs/conflicts.md. Nothing if a person has to decide. */
export function mergeContents(id: DocumentId, versions: Versions<Content>, tools: MergeTools): Content | undefined {
  const { ancestor, mine, theirs } = versions;
  if (sayTheSame(mine, theirs) || (ancestor && sayTheSame(mine, ancestor))) {
    return theirs;
  }
  if (!isNote(mine) || !isNote(theirs)) {
    return isNote(mine) && survives(mine, ancestor)
      ? mine
      : isNote(theirs) && !survives(theirs, ancestor)
        ? mine
        : theirs;
  }
  const opened = openVersions(id, versions, tools.lockKeys);
  const texts = opened && mergeTexts(tools.merger, opened);
  if (!opened || !texts || [...texts.title, ...texts.body].some((passage) => typeof passage !== "string")) {
    return undefined;
  }
  const text = { title: choosing(texts.title, () => "mine"), body: choosing(texts.body, () => "mine") };
  return fitsInNote(text.body) ? closeNote(id, { ...mergeFields(opened), ...text }, tools.lockKeys) : undefined;
}
