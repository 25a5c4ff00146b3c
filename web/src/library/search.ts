import type { KeyRing } from "../crypto/key_ring";
import { plainLines } from "../markdown/parse";
import { openNote } from "../notes/locking";
import { shownText } from "../notes/note";
import { searchable, searchTextOf } from "../notes/search_text";
import { isWithinTag } from "../notes/summary";
import { read } from "../store/database";
import type { DocumentId } from "../support/ids";
import { firstCharacters } from "../support/text";
import { Catalogue, type ListedNote } from "./catalogue";
import { lockKeys } from "./lock_keys";
import { find, type Term } from "./query";

/** The searchable text of every note. Reading all of it is quicker than keeping an index would be. */
class Texts {
  readonly byNote = new Map<DocumentId, string>();
  private catalogue = Catalogue.empty;
  private keys?: KeyRing;

  async update(catalogue: Catalogue): Promise<this> {
    const keys = lockKeys();
    if (catalogue.device !== this.catalogue.device) {
      this.byNote.clear();
      await this.readAll();
    }
    const isKnown = catalogue.device === this.catalogue.device;
    const stale = [...catalogue.rows.values()].filter(
      (row) =>
        (isKnown && row.change > this.catalogue.change) || (row.note?.isLocked && (keys !== this.keys || !isKnown)),
    );
    await read((store) =>
      Promise.all(
        stale.map(async ({ id, note }) => {
          const document = note?.isLocked ? await store.objectStore("documents").get(id) : undefined;
          const opened = document && openNote(id, document.head.payload, keys);
          this.byNote.set(id, opened ? searchTextOf(opened) : ((await store.objectStore("texts").get(id))?.text ?? ""));
        }),
      ),
    );
    [this.catalogue, this.keys] = [catalogue, keys];
    return this;
  }

  // In parts, so that a save gets its turn.
  private async readAll(after?: DocumentId): Promise<void> {
    const part = await read((store) =>
      store.objectStore("texts").getAll(after && IDBKeyRange.lowerBound(after, true), 1000),
    );
    part.forEach(({ id, text }) => this.byNote.set(id, text));
    await (part.length > 0 && this.readAll(part.at(-1)?.id));
  }
}

let latest = Promise.resolve(new Texts());

/** Brings the texts up to date. After the locked notes are shut, that forgets theirs. */
export function prepareSearch(catalogue: Catalogue): Promise<Texts> {
  return (latest = latest.catch(() => new Texts()).then((texts) => texts.update(catalogue)));
}

function matcherOf(term: Term, catalogue: Catalogue): (note: ListedNote, text: string) => boolean {
  switch (term.field) {
    case "text":
      return (_note, text) => find(term, text) >= 0;
    case "title":
      return (note) => find(term, searchable(note.title)) >= 0;
    case "tag":
      return (note) => note.tags.some((tag) => isWithinTag(tag, term.typed));
    case "notebook":
      return (note) => `/${searchable(catalogue.notebookOf(note)?.path.join("/") ?? "")}/`.includes(`/${term.text}/`);
  }
}

/** Matches in the title come first, and then the others, each in the order of the list. */
export async function search(
  catalogue: Catalogue,
  notes: ListedNote[],
  terms: Term[],
  limit: number,
): Promise<ListedNote[]> {
  const { byNote } = await prepareSearch(catalogue);
  const tests = terms.map((term) => ({ term, isFound: matcherOf(term, catalogue) }));
  const words = terms.filter((term) => term.field === "text" && !term.isExcluded);
  const isInTitle = (text: string): boolean =>
    words.length > 0 && words.every((word) => find(word, text.slice(0, text.indexOf("\n"))) >= 0);
  const [byTitle, others]: [ListedNote[], ListedNote[]] = [[], []];
  for (const note of notes) {
    const text = byNote.get(note.id) ?? "";
    const found = isInTitle(text) ? byTitle : others;
    if (found.length < limit && tests.every(({ term, isFound }) => isFound(note, text) !== term.isExcluded)) {
      found.push(note);
    }
  }
  return [...byTitle, ...others].slice(0, limit);
}

/** The words around the first match in the body, where there is one. */
export async function snippetsOf(notes: ListedNote[], terms: Term[]): Promise<(string | undefined)[]> {
  const word = terms.find((term) => term.field === "text" && !term.isExcluded);
  const documents = word
    ? await read((store) => Promise.all(notes.map(({ id }) => store.objectStore("documents").get(id))))
    : [];
  return documents.map((document) => {
    const note = document && openNote(document.id, document.head.payload, lockKeys());
    // A long line is looked through in pieces, since folding a text may change its length.
    for (const [piece] of note && word
      ? shownText(note)
          .body.slice(0, 200_000)
          .matchAll(/.{1,400}\S{0,50}/g)
      : []) {
      if (word && find(word, searchable(piece)) >= 0) {
        const plain = plainLines(piece.trim()).join(" ");
        const start = plain.lastIndexOf(" ", Math.max(find(word, searchable(plain)) - 20, 0)) + 1;
        return (start > 0 ? "…" : "") + firstCharacters(plain.slice(start), 160);
      }
    }
    return undefined;
  });
}
