import { propertiesOf } from "../markdown/properties";
import { areEqual, asNumber, asString, asStrings, membersOf } from "../support/json";
import { nameKey, simplified, withBreaksOf, withPlainBreaks } from "../support/text";
import { Origin, type Fields, type Payload } from "./content";
import { asSet, checkLimits, type NoteText } from "./note";

/** What the front matter says of the note's fields. */
function statedIn(body: string): { tags: string[]; aliases: string[]; isPinned: boolean } {
  const { properties } = propertiesOf(withPlainBreaks(body.slice(0, 200_000)));
  const valuesOf = (name: RegExp, separator: RegExp): string[] =>
    properties
      .filter((property) => name.test(property.name))
      .flatMap(({ values, isList }) => (isList ? values : values.flatMap((value) => value.split(separator))))
      .map((value) => simplified(value).replace(/^#/, "").normalize("NFC"))
      .filter(Boolean);
  return {
    tags: valuesOf(/^tags?$/i, /[,;，、\s]/),
    aliases: valuesOf(/^alias(es)?$/i, /,/),
    isPinned: valuesOf(/^pin(ned)?$/i, /,/).some((value) => /^(true|yes|y|on|1)$/i.test(value)),
  };
}

const besides = (names: string[], others: string[]): string[] =>
  names.filter((name) => !others.map(nameKey).includes(nameKey(name)));

function following(names: string[], before: string[], after: string[]): string[] {
  const kept = besides(names, besides(before, after));
  return [...kept, ...besides(besides(after, before), kept)];
}

/** The note with the text of an editor. An edit also takes it out of the trash. */
export function edited(note: Fields, text: NoteText, savedAs: Payload, now: number): Fields {
  const formerTitle = asString(note.title);
  const body = withBreaksOf(asString(note.body), text.body);
  checkLimits({ title: text.title, body });
  const [before, after] = [statedIn(asString(note.body)), statedIn(body)];
  const isRenamed = nameKey(formerTitle) !== nameKey(text.title);
  // Another device may have linked to a title that had time to reach it.
  const wasSettled = formerTitle !== "" && (savedAs.origin !== Origin.typing || now - asNumber(savedAs.time) > 60_000);
  const formerTitles = following(asStrings(note.formerTitles), before.aliases, after.aliases);
  return membersOf({
    ...note,
    title: text.title,
    body,
    trashed: false,
    modified: now,
    renamed: isRenamed ? now : note.renamed,
    formerTitles: asSet(isRenamed && wasSettled ? [...formerTitles, formerTitle] : formerTitles),
    tags: areEqual(before.tags, after.tags)
      ? note.tags
      : asSet(following(asStrings(note.tags), before.tags, after.tags)),
    pinned: before.isPinned === after.isPinned ? note.pinned : after.isPinned || undefined,
  });
}
