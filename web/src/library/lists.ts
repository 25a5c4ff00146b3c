import { isWithinTag } from "../notes/summary";
import { read } from "../store/database";
import type { OutboxEntry } from "../store/records";
import type { DocumentId } from "../support/ids";
import { nameKey } from "../support/text";
import { catalogue, type Catalogue, type ListedNote } from "./catalogue";
import type { Notebook } from "./notebook_tree";
import { parseQuery } from "./query";
import { search, snippetsOf } from "./search";

/** Which notes are listed. */
export type Scope =
  | { section: "all" | "pinned" | "conflicts" | "trash" }
  | { section: "notebook"; id: DocumentId; name: string }
  | { section: "tag"; name: string };

export interface ListRow extends ListedNote {
  mark?: "waiting" | "conflict" | "rejected";
}

/** A row of the sheet of notebooks and tags. */
export interface Collection {
  scope: Scope;
  depth: number;
  count: number;
  isLocked?: boolean;
}

type Marks = Map<DocumentId, ListRow["mark"]>;

const markOf = ({ state }: OutboxEntry): ListRow["mark"] =>
  state === "conflict" || state === "rejected" ? state : "waiting";
const readMarks = async (): Promise<Marks> =>
  new Map((await read((store) => store.objectStore("outbox").getAll())).map((entry) => [entry.id, markOf(entry)]));

function holds(scope: Scope, note: ListedNote, all: Catalogue, marks: Marks): boolean {
  if (scope.section === "conflicts" || scope.section === "trash") {
    return scope.section === "trash" ? note.isTrashed : marks.get(note.id) === "conflict";
  }
  if (note.isTrashed || (note.isArchived && !(scope.section === "tag" && isWithinTag(scope.name, "archived")))) {
    return false;
  }
  return scope.section === "notebook"
    ? note.notebook !== undefined && all.notebookOf(note) === all.notebooks.get(scope.id)
    : scope.section === "tag"
      ? note.tags.some((tag) => isWithinTag(tag, scope.name))
      : scope.section === "all" || note.isPinned;
}

async function notesIn(scope: Scope, query: string, limit: number, marks: Marks): Promise<ListedNote[]> {
  const terms = parseQuery(query);
  if (terms.length === 0 && scope.section === "all") {
    // The first screen does not wait for all rows to be read.
    const rows = await read((store) => store.objectStore("rows").index("order").getAll(null, limit));
    return rows.flatMap(({ id, note }) => (note ? { ...note, id } : []));
  }
  const all = await catalogue();
  if (terms.length === 0) {
    return all.notes.filter((note) => holds(scope, note, all, marks)).slice(0, limit);
  }
  const searched = all.notes.filter((note) => note.isTrashed === (scope.section === "trash"));
  const found = await search(all, searched, terms, limit);
  const snippets = await snippetsOf(found, terms);
  return found.map((note, index) => ({ ...note, preview: snippets[index] ?? note.preview }));
}

/** A search looks at all notes, or at the trash while that is shown. */
export async function list(scope: Scope, query: string, limit: number): Promise<ListRow[]> {
  const marks = await readMarks();
  return (await notesIn(scope, query, limit, marks)).map((note) => ({ ...note, mark: marks.get(note.id) }));
}

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** Each follows the one that it lies within. */
function byPath(one: string[], other: string[]): number {
  return (
    one.map((name, depth) => collator.compare(name, other[depth] ?? "")).find(Boolean) ?? one.length - other.length
  );
}

function notebooksOf(all: Catalogue, live: ListedNote[]): Collection[] {
  const counts = new Map<Notebook, number>();
  const add = (notebook: Notebook | undefined, count: number): void => {
    if (notebook) {
      counts.set(notebook, (counts.get(notebook) ?? 0) + count);
      add(notebook.parent, 0);
    }
  };
  // One that was deleted comes back for a note that another device has put in it.
  all.notebooks.forEach((notebook) => {
    add(notebook.isTrashed ? undefined : notebook, 0);
  });
  live.forEach((note) => {
    add(all.notebookOf(note), Number(!note.isArchived));
  });
  return [...counts]
    .sort(([one], [other]) => byPath(one.path, other.path))
    .map(([{ id, path, isLocked }, count]) => ({
      scope: { section: "notebook", id, name: path.at(-1) ?? "" },
      depth: path.length - 1,
      count,
      isLocked,
    }));
}

function tagsOf(live: ListedNote[]): Collection[] {
  const tags = new Map<string, { path: string[]; count: number }>();
  for (const note of live) {
    const paths = note.tags
      .map((tag) => tag.split("/"))
      .flatMap((path) => path.map((_name, depth) => path.slice(0, depth + 1)));
    for (const [key, path] of new Map(paths.map((each) => [nameKey(each.join("/")), each]))) {
      const tag = tags.get(key) ?? { path, count: 0 };
      tag.count += Number(!note.isArchived || isWithinTag(key, "archived"));
      tags.set(key, tag);
    }
  }
  return [...tags.values()]
    .sort((one, other) => byPath(one.path, other.path))
    .map(({ path, count }) => ({ scope: { section: "tag", name: path.join("/") }, depth: path.length - 1, count }));
}

export async function collections(): Promise<Collection[]> {
  const [all, marks] = await Promise.all([catalogue(), readMarks()]);
  const live = all.notes.filter((note) => !note.isTrashed);
  const sections = (["all", "pinned", "conflicts", "trash"] as const)
    .map((section) => ({
      scope: { section },
      depth: 0,
      count: all.notes.filter((note) => holds({ section }, note, all, marks)).length,
    }))
    .filter(({ scope, count }) => count > 0 || scope.section !== "conflicts");
  return [...sections, ...notebooksOf(all, live), ...tagsOf(live)];
}
