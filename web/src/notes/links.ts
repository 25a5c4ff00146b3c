import { wikiLinkForm } from "../markdown/extensions";
import { parseDocumentId, type DocumentId } from "../support/ids";
import { asString, membersOf } from "../support/json";
import { commonEnds, nameKey } from "../support/text";
import type { Fields } from "./content";

export const linkKey = (title: string): string => nameKey(title.replace(/[[\]|]/g, " "));

/** A target's part before its heading, and the heading. */
export function splitTarget(target: string): [name: string, anchor: string] {
  const [, name = target, anchor = ""] = /^(.*)#([^#]+)$/.exec(target) ?? [];
  return [name.trim(), anchor.trim()];
}

/** The note that the link with that number, among those with its target, is bound to. */
export function boundNote(note: Fields, target: string, number = 0): DocumentId | undefined {
  const ids = [note[`link:${linkKey(target)}`]].flat();
  return parseDocumentId(ids[Math.min(number, ids.length - 1)]);
}

interface Link {
  at: number;
  target: string;
}

function linksByKey(body: string): Map<string, Link[]> {
  const links = new Map<string, Link[]>();
  for (const { index, 1: target = "" } of body.matchAll(new RegExp(wikiLinkForm, "g"))) {
    const alike = links.get(linkKey(target)) ?? [];
    alike.push({ at: index, target });
    links.set(linkKey(target), alike);
  }
  return links;
}

/** Binds the links that an edit has added, so that they outlast a rename, and lets go of those that it has removed. */
export function withBindings(
  before: Fields,
  note: Fields,
  resolve: (target: string) => DocumentId | undefined,
): Fields {
  const [former, body] = [asString(before.body), asString(note.body)];
  const [were, are] = [linksByKey(former), linksByKey(body)];
  const bindings: Record<string, unknown> = {};
  for (const key of new Set([...were.keys(), ...are.keys()])) {
    const [earlier, later] = [were.get(key) ?? [], are.get(key) ?? []];
    if (earlier.length === later.length) {
      continue;
    }
    const { start, end } = commonEnds(former, body);
    const ids = later.map(({ at, target }) => {
      const formerly = at + 1 < start ? at : at >= body.length - end ? at + former.length - body.length : -1;
      const number = earlier.findIndex((link) => link.at === formerly);
      return (earlier.length > 0 ? boundNote(before, target, Math.max(number, 0)) : resolve(target)) ?? "";
    });
    bindings[`link:${key}`] = new Set(ids).size > 1 ? ids : ids.find(Boolean);
  }
  return membersOf({ ...note, ...bindings });
}
