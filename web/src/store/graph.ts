import type { Revision } from "../notes/content";
import type { DocumentId, RevisionId } from "../support/ids";
import type { Reading, Writing } from "./database";
import type { Lineage } from "./records";

export const lineageOf = ({ id, parents }: Revision): Lineage => ({ revision: id, parents });

/** The revisions of one document that have been outside this browser. Ids alone say which is newer. */
export class Graph {
  private readonly parents: Map<RevisionId, RevisionId[]>;

  constructor(nodes: readonly Lineage[]) {
    this.parents = new Map(nodes.map((node) => [node.revision, node.parents]));
  }

  static async of(store: Reading, id: DocumentId): Promise<Graph> {
    return new Graph((await store.objectStore("graphs").index("document").getAll(id)).flatMap((part) => part.nodes));
  }

  static async extend(store: Writing, document: DocumentId, nodes: Lineage[]): Promise<void> {
    await store.objectStore("graphs").add({ document, nodes });
  }

  /** What a successor has to name as its parents. A revision that nobody else knows is left out. */
  standingFor(revision: Revision): RevisionId[] {
    return this.parents.has(revision.id) ? [revision.id] : revision.parents;
  }

  /** These, and all that came before them. */
  reach(ids: readonly RevisionId[]): Set<RevisionId> {
    const found = new Set(ids);
    for (const id of found) {
      this.parents.get(id)?.forEach((parent) => found.add(parent));
    }
    return found;
  }

  /** Those that none of the others comes after. */
  latestOf(ids: readonly RevisionId[]): RevisionId[] {
    const earlier = this.reach(ids.flatMap((id) => this.parents.get(id) ?? []));
    return [...new Set(ids)].filter((id) => !earlier.has(id));
  }

  nearestAncestors(one: readonly RevisionId[], other: readonly RevisionId[]): RevisionId[] {
    const ofOther = this.reach(other);
    return this.latestOf([...this.reach(one)].filter((id) => ofOther.has(id)));
  }

  /** What lies before a revision, and is news to whoever has only the other one. */
  ancestryOf(revision: Revision, known: RevisionId | undefined): Lineage[] {
    const had = this.reach(known ? [known] : []);
    return [...this.reach(revision.parents)].flatMap((id) => {
      const parents = this.parents.get(id);
      return parents && !had.has(id) ? { revision: id, parents } : [];
    });
  }
}
