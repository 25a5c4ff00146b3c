import { Origin, sayTheSame, type Content, type Revision } from "../notes/content";
import { mergeContents, type MergeTools } from "../notes/merge";
import { newRevision, withOwnHead } from "./documents";
import type { Graph } from "./graph";
import type { Account, Conflict, Document } from "./records";

/** Joins a document's versions. It reads and writes nothing. */
export class Reconciler {
  constructor(
    private readonly account: Account,
    private readonly graph: Graph,
    private readonly tools: MergeTools,
  ) {}

  /** Takes in the server's version, which the graph has to hold. It may be older than the head. */
  receive(document: Document, theirs: Revision): Document {
    const { graph } = this;
    const mine = graph.standingFor(document.head);
    if (
      graph.reach([...mine, ...document.conflicts.flatMap((each) => graph.standingFor(each.theirs))]).has(theirs.id)
    ) {
      return document;
    }
    const before = graph.reach([theirs.id]);
    const conflicts = document.conflicts.filter((each) => !before.has(each.theirs.id));
    if (before.has(document.head.id)) {
      return this.settle({ ...document, head: theirs, kept: [], conflicts });
    }
    // A merge against any but the nearest ancestor could undo an edit.
    const [nearest, ...others] = graph.nearestAncestors(mine, [theirs.id]);
    const ancestor = others.length === 0 ? document.kept.find((each) => each.id === nearest)?.payload : undefined;
    return this.settle({ ...document, conflicts: [...conflicts, { theirs, ancestor }] });
  }

  /** Merges each conflict that needs no person. */
  settle(document: Document): Document {
    return document.conflicts.reduce((settled, conflict) => {
      const versions = { ancestor: conflict.ancestor, mine: settled.head.payload, theirs: conflict.theirs.payload };
      const merged = mergeContents(document.id, versions, this.tools);
      return merged ? this.resolve(settled, conflict, merged, Origin.edit) : settled;
    }, document);
  }

  /** The result follows both sides. Where mine has never been sent, that makes it a plain edit of theirs. */
  resolve(document: Document, conflict: Conflict, content: Content, origin: Origin): Document {
    const { theirs } = conflict;
    const conflicts = document.conflicts.filter((each) => each !== conflict);
    const parents = this.graph.latestOf([document.head, theirs].flatMap((side) => this.graph.standingFor(side)));
    const isKnown = parents.includes(theirs.id);
    if (isKnown && parents.length === 1 && sayTheSame(content, theirs.payload)) {
      return { ...document, head: theirs, isHeadPrivate: false, kept: [], conflicts };
    }
    const merged = withOwnHead(document, newRevision(this.account, parents, content, origin));
    return { ...merged, kept: isKnown ? [theirs] : merged.kept, conflicts };
  }
}
