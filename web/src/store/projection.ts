import { attachmentsIn } from "../notes/attachments";
import type { Content } from "../notes/content";
import { isNote } from "../notes/note";
import { searchTextOf } from "../notes/search_text";
import { summaryOf } from "../notes/summary";
import { parseDocumentId, type DocumentId } from "../support/ids";
import { asString } from "../support/json";
import type { Reading, Writing } from "./database";
import type { Row } from "./records";

type Derived = Omit<Row, "id" | "change">;

function derivedFrom({ kind, fields }: Content): Derived {
  if (!fields) {
    return {};
  }
  const isTrashed = fields.trashed === true;
  switch (kind) {
    case "note":
    case "locked": {
      const note = summaryOf(fields, kind === "locked");
      return isTrashed || note.isArchived ? { note } : { note, order: [note.isPinned ? 0 : 1, -note.modified] };
    }
    case "notebook":
      return {
        notebook: {
          name: asString(fields.name),
          parent: parseDocumentId(fields.parent),
          isTrashed,
          isLocked: fields.locked === true,
        },
      };
    case "file": {
      const [attachment] = attachmentsIn(asString(fields.body));
      return attachment && !isTrashed
        ? { file: { path: asString(fields.path), attachment, collection: asString(fields.collection) } }
        : {};
    }
    case "lock-key":
      return { lockFile: asString(fields.file) };
    default:
      return {};
  }
}

export async function latestChange(store: Reading): Promise<number> {
  return (await store.objectStore("rows").index("change").openKeyCursor(null, "prev"))?.key ?? 0;
}

const changes = new WeakMap<Writing, Promise<number>>();

/** Writes what lists and search need of a document's head. They get nothing of a locked note but its outside. */
export async function project(store: Writing, id: DocumentId, content: Content): Promise<void> {
  const latest = changes.get(store) ?? latestChange(store);
  changes.set(store, latest);
  const texts = store.objectStore("texts");
  await Promise.all([
    store.objectStore("rows").put({ id, change: (await latest) + 1, ...derivedFrom(content) }),
    isNote(content)
      ? texts.put({
          id,
          text: searchTextOf(content.kind === "note" ? content.fields : { title: content.fields.title }),
        })
      : texts.delete(id),
  ]);
}
