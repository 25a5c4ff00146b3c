import type { Fields } from "../notes/content";
import { boundNote, splitTarget } from "../notes/links";
import { stemOf } from "../notes/summary";
import { parseDocumentId, type DocumentId } from "../support/ids";
import { asString, isObject } from "../support/json";
import { nameKey } from "../support/text";
import type { Catalogue } from "./catalogue";

export interface LinkTarget {
  id: DocumentId;
  /** A heading's text, or a ^ and a block's id. */
  anchor: string;
}

const stepsOf = (path: string): string[] =>
  nameKey(path)
    .split("/")
    .filter((step) => step !== "" && step !== ".");

/** The place that a path names as seen from a folder comes first, and then the shortest one that ends in it. */
function nearest<Item>(items: Item[], placeOf: (item: Item) => string, path: string, folder: string): Item | undefined {
  const steps = stepsOf(path);
  const exact = steps
    .reduce((line, step) => (step === ".." ? line.slice(0, -1) : [...line, step]), stepsOf(folder))
    .join("/");
  const ending = `/${steps.filter((step) => step !== "..").join("/")}`;
  const places = items.map((item) => ({ item, place: stepsOf(placeOf(item)).join("/") }));
  const ends = places
    .filter(({ place }) => `/${place}`.endsWith(ending))
    .sort((one, other) => one.place.length - other.place.length);
  return (places.find(({ place }) => place === exact) ?? ends[0])?.item;
}

const folderOf = (all: Catalogue, note: Fields): string =>
  all.notebookOf({ notebook: parseDocumentId(note.notebook) })?.path.join("/") ?? "";

/** Where a link that is not bound leads. */
export function noteNamed(all: Catalogue, source: Fields, target: string): LinkTarget | undefined {
  const [whole] = all.named(target);
  const [path, anchor] = splitTarget(target);
  const namesakes = all.named(stemOf(path));
  // Only in a vault do notes of one name prefer their neighbours.
  const goesByPath = path.includes("/") || isObject(source.file);
  const placeOf = (note: (typeof namesakes)[number]): string =>
    `${all.notebookOf(note)?.path.join("/") ?? ""}/${stemOf(path)}`;
  const live = namesakes.filter((note) => !note.isTrashed);
  const near = goesByPath
    ? nearest(
        live,
        placeOf,
        path.replace(/[^/]*$/, () => stemOf(path)),
        folderOf(all, source),
      )
    : undefined;
  const found = near ?? all.named(path)[0] ?? (path.includes("/") ? undefined : namesakes[0]);
  return whole && (anchor !== "" || !near) ? { id: whole.id, anchor: "" } : found && { id: found.id, anchor };
}

export function noteLinked(
  all: Catalogue,
  id: DocumentId,
  source: Fields,
  target: string,
  number: number,
): LinkTarget | undefined {
  const [name, anchor] = splitTarget(target);
  const bound = name === "" ? id : boundNote(source, target, number);
  if (!bound || !all.rows.get(bound)?.note) {
    return noteNamed(all, source, target);
  }
  // A title may hold a number sign too.
  return { id: bound, anchor: all.named(target).some((note) => note.id === bound) ? "" : anchor };
}

/** The attachment behind a file of a vault, which a note names by its path. */
export function fileLinked(all: Catalogue, source: Fields, target: string): DocumentId | undefined {
  const own = isObject(source.file) ? source.file : {};
  const folder = asString(own.path) ? asString(own.path).replace(/[^/]*$/, "") : folderOf(all, source);
  const [path] = splitTarget(target);
  const files = all.filesNamed(path);
  const among = (some: typeof files): DocumentId | undefined =>
    nearest(some, (file) => file.path, path, folder)?.attachment;
  return among(files.filter((file) => file.collection === own.collection)) ?? among(files);
}
