import type { Fields } from "../notes/content";
import { withBindings } from "../notes/links";
import { closeNote } from "../notes/locking";
import { blankNote, checkLimits, isNote, shownText } from "../notes/note";
import { fillPlaceholders, formatMoment } from "../notes/placeholders";
import { searchable } from "../notes/search_text";
import { accountIn, read, write } from "../store/database";
import { commit } from "../store/documents";
import { idFromDigestOf, newDocumentId, type DocumentId } from "../support/ids";
import { nameKey } from "../support/text";
import { catalogue, type Catalogue } from "./catalogue";
import { noteNamed } from "./link_targets";
import { lockKeys } from "./lock_keys";
import { filedIn, requireOpen, setTrashed } from "./notes";

/** What depends on the page's language. */
export interface Wording {
  language: string;
  dailyNotebook: string;
}

// Those of app/index/template_notebooks.cpp.
const templateNotebooks = "Templates,Vorlagen,Modèles,Plantillas,テンプレート,模板".split(",").map(searchable);
const dailyTemplates =
  "Daily,Daily note,Daily template,Daily note template,Tagesnotiz,Note du jour,Nota diaria,デイリーノート,每日笔记"
    .split(",")
    .map(searchable);

async function dailyTemplate(all: Catalogue): Promise<Fields | undefined> {
  const found = all.notes.find(
    (note) =>
      !note.isTrashed &&
      !note.isArchived &&
      all.notebookOf(note)?.path.some((name) => templateNotebooks.includes(searchable(name))) &&
      dailyTemplates.includes(searchable(note.title)),
  );
  const document = found && (await read((store) => store.objectStore("documents").get(found.id)));
  return document && requireOpen(document.id, document.head.payload);
}

/** That of the latest daily note, or one of the usual name, which has no id yet if it is missing. */
function notebookForDays(all: Catalogue, name: string): { id?: DocumentId; isMissing: boolean } {
  const days = all.notes.filter((note) => !note.isTrashed && /^[12]\d{3}-[01]\d-[0-3]\d$/.test(note.title));
  const latest = days.sort((one, other) => (one.title < other.title ? 1 : -1))[0];
  const named = [...all.notebooks.values()].find(
    ({ path }) => path.length === 1 && nameKey(path.join()) === nameKey(name),
  );
  return latest ? { id: latest.notebook, isMissing: false } : { id: named?.id ?? newDocumentId(), isMissing: !named };
}

/** Makes it if need be. Every device gives a day's note the same id. */
export async function todaysNote({ language, dailyNotebook }: Wording): Promise<DocumentId> {
  const now = new Date();
  const title = formatMoment(now, "YYYY-MM-DD");
  const [id, all] = await Promise.all([idFromDigestOf(`daily:${title}`), catalogue()]);
  const own = all.rows.get(id)?.note;
  // One from a vault, or one that was made by hand.
  const other = all.named(title).find((note) => !note.isTrashed && note.title === title);
  if (other && (!own || own.isTrashed)) {
    return other.id;
  }
  if (own) {
    await (own.isTrashed && setTrashed(id, false));
    return id;
  }
  const template = await dailyTemplate(all);
  const body = template ? fillPlaceholders(shownText(template).body, title, now, language) : "";
  checkLimits({ title, body });
  const notebook = notebookForDays(all, dailyNotebook);
  const note = blankNote(now.getTime(), {
    ...filedIn(all, notebook.id),
    title,
    body,
    tags: template?.tags,
    daily: { id: newDocumentId(), text: body },
  });
  const content = closeNote(
    id,
    withBindings({}, note, (target) => noteNamed(all, note, target)?.id),
    lockKeys(),
  );
  await write(async (store) => {
    const [account, present] = await Promise.all([accountIn(store), store.objectStore("documents").get(id)]);
    // Another tab, or a sync, may have been quicker.
    if (present && isNote(present.head.payload)) {
      return;
    }
    if (notebook.id && notebook.isMissing) {
      await commit(store, account, notebook.id, {
        kind: "notebook",
        fields: { name: dailyNotebook, parent: null, trashed: false, created: now.getTime() },
      });
    }
    await commit(store, account, id, content);
  });
  return id;
}
