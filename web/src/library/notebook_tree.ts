import type { NotebookSummary } from "../store/records";
import type { DocumentId } from "../support/ids";
import { nameKey } from "../support/text";

/** A notebook as it is shown. Documents with one parent and one name are one notebook. */
export interface Notebook {
  id: DocumentId;
  /** From the top. */
  path: string[];
  isLocked: boolean;
  isTrashed: boolean;
  parent?: Notebook;
}

/** By the id of each of their documents, every notebook after its parent. */
export function notebookTree(stored: ReadonlyMap<DocumentId, NotebookSummary>): Map<DocumentId, Notebook> {
  const sorted = [...stored].sort(
    ([one, a], [other, b]) => Number(a.isTrashed) - Number(b.isTrashed) || (one < other ? -1 : 1),
  );
  const parents = new Map(sorted.map(([id, { parent }]) => [id, parent && stored.has(parent) ? parent : undefined]));
  // Two devices may each have moved one notebook into the other. The first of such a ring goes to the top.
  for (const id of [...parents.keys()].sort()) {
    const above = new Set<DocumentId>();
    for (let next = parents.get(id); next && !above.has(next); next = parents.get(next)) {
      above.add(next);
    }
    if (above.has(id)) {
      parents.set(id, undefined);
    }
  }
  const tree = new Map<DocumentId, Notebook>();
  const byName = new Map<string, Notebook>();
  for (let level = sorted.filter(([id]) => !parents.get(id)); level.length > 0;) {
    for (const [id, { name, isLocked, isTrashed }] of level) {
      const parentId = parents.get(id);
      const parent = parentId && tree.get(parentId);
      const key = `${parent?.id ?? ""}/${nameKey(name)}`;
      const notebook = byName.get(key) ?? {
        id,
        path: [...(parent?.path ?? []), name],
        isLocked: parent?.isLocked ?? false,
        isTrashed,
        parent,
      };
      notebook.isLocked ||= isLocked;
      byName.set(key, notebook);
      tree.set(id, notebook);
    }
    level = sorted.filter(([id]) => !tree.has(id) && tree.has(parents.get(id) ?? id));
  }
  return tree;
}
