import { linkKey } from "../notes/links";
import type { NoteSummary } from "../notes/summary";
import { read, type Reading } from "../store/database";
import type { FileSummary, Row } from "../store/records";
import type { DocumentId } from "../support/ids";
import { nameKey } from "../support/text";
import { notebookTree, type Notebook } from "./notebook_tree";

export type ListedNote = NoteSummary & { id: DocumentId };

const rankOf = (note: NoteSummary): number => (note.isArchived ? 2 : note.isPinned && !note.isTrashed ? 0 : 1);

const fileKey = (path: string): string => nameKey(path.slice(path.lastIndexOf("/") + 1));

function grouped<Item>(items: Item[], keysOf: (item: Item) => Iterable<string>): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key) ?? [];
      group.push(item);
      groups.set(key, group);
    }
  }
  return groups;
}

/** The rows of all documents at one moment. What is derived from them is made when it is first needed. */
export class Catalogue {
  #notes?: ListedNote[];
  #notebooks?: Map<DocumentId, Notebook>;
  #names?: Map<string, ListedNote[]>;
  #files?: Map<string, FileSummary[]>;

  private constructor(
    readonly rows: ReadonlyMap<DocumentId, Row>,
    /** Rows are counted anew after signing out. */
    readonly device: string | undefined,
    readonly change: number,
  ) {}

  static readonly empty = new Catalogue(new Map(), undefined, 0);

  async updated(store: Reading): Promise<Catalogue> {
    const device = (await store.objectStore("account").get(0))?.device;
    const from = device === this.device ? this : Catalogue.empty;
    const rows = store.objectStore("rows");
    const changed = await (from.change === 0
      ? rows.getAll()
      : rows.index("change").getAll(IDBKeyRange.lowerBound(from.change, true)));
    if (changed.length === 0 && from === this) {
      return this;
    }
    const all = new Map(from.rows);
    changed.forEach((row) => all.set(row.id, row));
    return new Catalogue(
      all,
      device,
      changed.reduce((latest, row) => Math.max(latest, row.change), from.change),
    );
  }

  /** Pinned notes first, and then the last changed. */
  get notes(): ListedNote[] {
    return (this.#notes ??= [...this.rows.values()]
      .flatMap(({ id, note }) => (note ? { ...note, id } : []))
      .sort(
        (one, other) => rankOf(one) - rankOf(other) || other.modified - one.modified || (one.id < other.id ? -1 : 1),
      ));
  }

  get notebooks(): Map<DocumentId, Notebook> {
    return (this.#notebooks ??= notebookTree(
      new Map([...this.rows.values()].flatMap(({ id, notebook }) => (notebook ? [[id, notebook]] : []))),
    ));
  }

  /** The files of a vault whose name is the last in that path. */
  filesNamed(path: string): FileSummary[] {
    this.#files ??= grouped(
      [...this.rows.values()].flatMap((row) => row.file ?? []),
      (file) => [fileKey(file.path)],
    );
    return this.#files.get(fileKey(path)) ?? [];
  }

  get lockFiles(): string[] {
    return [...this.rows.values()].flatMap((row) => row.lockFile ?? []);
  }

  notebookOf(note: { notebook?: DocumentId }): Notebook | undefined {
    return note.notebook && this.notebooks.get(note.notebook);
  }

  /** The notes that a link to that name may mean, the likeliest first. */
  named(name: string): ListedNote[] {
    this.#names ??= grouped(this.notes, (note) => new Set([linkKey(note.title), ...note.otherNames]));
    const key = linkKey(name);
    const rank = (note: ListedNote): number => 2 * Number(note.isTrashed) + Number(linkKey(note.title) !== key);
    return key === ""
      ? []
      : [...(this.#names.get(key) ?? [])].sort((one, other) => rank(one) - rank(other) || one.created - other.created);
  }
}

let latest = Promise.resolve(Catalogue.empty);

/** With all that has been written so far, by any tab. */
export function catalogue(): Promise<Catalogue> {
  return (latest = latest.catch(() => Catalogue.empty).then((former) => read((store) => former.updated(store))));
}
