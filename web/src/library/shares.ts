import { read, write } from "../store/database";
import { Failure } from "../support/failure";
import type { DocumentId } from "../support/ids";
import { firstCharacters, simplified, withPlainBreaks } from "../support/text";
import { attach } from "./attachments";
import { catalogue } from "./catalogue";
import { todaysNote, type Wording } from "./daily_notes";
import { append, loadNote, requireOpen, startNote } from "./notes";

export interface ShareView {
  id: string;
  title: string;
  text: string;
  fileNames: string[];
}

export async function waitingShare(): Promise<ShareView | undefined> {
  const [share] = await read((store) => store.objectStore("shares").getAll(null, 1));
  return (
    share && { id: share.id, title: share.title, text: share.text, fileNames: share.files.map((file) => file.name) }
  );
}

export async function dropShare(id: string): Promise<void> {
  await write((store) => store.objectStore("shares").delete(id));
}

/** Puts it in a new note, or at the end of today's. It stays waiting unless that is stored. */
export async function keepShare(id: string, place: "new" | "today", wording: Wording): Promise<DocumentId> {
  const share = await read((store) => store.objectStore("shares").get(id));
  const view = await (place === "new" ? startNote({ section: "all" }) : loadNote(await todaysNote(wording)));
  if (!share || !view) {
    throw new Failure("changed-meanwhile");
  }
  const note = requireOpen(view.id, view.version.payload);
  const title = place === "new" ? firstCharacters(simplified(share.title), 1000) : view.text.title;
  const links = await Promise.all(share.files.map((file) => attach(note, file)));
  const heading = share.title === title || share.text.includes(share.title) ? "" : share.title;
  const added = withPlainBreaks([heading, share.text, ...links].filter(Boolean).join("\n"));
  const all = await catalogue();
  await write(async (store) => {
    // Another tab may have taken it.
    if (await store.objectStore("shares").getKey(id)) {
      await append(store, all, view, added, title);
      await store.objectStore("shares").delete(id);
    }
  });
  return view.id;
}
