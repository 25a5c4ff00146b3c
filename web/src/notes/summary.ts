import { parse, plainLines } from "../markdown/parse";
import { propertiesOf } from "../markdown/properties";
import { walk } from "../markdown/tree";
import { parseDocumentId, type DocumentId } from "../support/ids";
import { asNumber, asString, asStrings, isObject } from "../support/json";
import { firstCharacters, nameKey } from "../support/text";
import type { Fields } from "./content";
import { linkKey } from "./links";
import { shownText } from "./note";

/** A row of the note list. */
export interface NoteSummary {
  title: string;
  preview: string;
  created: number;
  modified: number;
  notebook?: DocumentId;
  /** Those that it is filed under, and those in its text. */
  tags: string[];
  /** The keys of its former titles, and of the name that its file had. */
  otherNames: string[];
  isPinned: boolean;
  isTrashed: boolean;
  isArchived: boolean;
  isLocked: boolean;
}

// More than this is a list of colours or of channels.
const mostTextTags = 200;

function tagsInText(body: string): string[] {
  // Most notes have none, and this is much quicker than parsing.
  const nodes = /(?<!\S)#[^\s#]/.test(body) ? Array.from(walk(parse(body))) : [];
  return [...new Set(nodes.flatMap((node) => (node.kind === "tag" && node.name.length <= 100 ? node.name : [])))].slice(
    0,
    mostTextTags,
  );
}

export const isWithinTag = (tag: string, outer: string): boolean => `${nameKey(tag)}/`.startsWith(`${nameKey(outer)}/`);

export const stemOf = (path: string): string => path.replace(/^.*\/|\.(md|markdown|mdown|mkd|te?xt)$/gi, "");

/** Of a locked note, only what anyone can read. */
export function summaryOf(note: Fields, isLocked: boolean): NoteSummary {
  const { title, body } = shownText(isLocked ? { title: note.title } : note);
  const opening = firstCharacters(body, propertiesOf(body).end + 1000);
  // What stands below a rule is mostly a note's foot, such as the details that an import has kept.
  const lines = plainLines(opening.split("\n\n---\n")[0] ?? "");
  const tags = [...new Map([...tagsInText(body), ...asStrings(note.tags)].map((tag) => [nameKey(tag), tag])).values()];
  const file = isObject(note.file) ? stemOf(asString(note.file.path)) : "";
  return {
    title: title.trim() === "" ? firstCharacters(lines.shift() ?? "", 120) : title,
    preview: firstCharacters(lines.join(" "), 160),
    created: asNumber(note.created),
    modified: asNumber(note.modified),
    notebook: parseDocumentId(note.notebook),
    tags,
    otherNames: [...asStrings(note.formerTitles), file].filter(Boolean).map(linkKey),
    isPinned: note.pinned === true,
    isTrashed: note.trashed === true,
    isArchived: tags.some((tag) => isWithinTag(tag, "archived")),
    isLocked,
  };
}
