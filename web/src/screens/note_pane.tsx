import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { allSaved, Draft, unsaved } from "../page/draft";
import { library, libraryChanged } from "../page/library";
import { go, place, type Place } from "../page/navigation";
import type { DocumentId } from "../support/ids";
import { attempt, OpenNotesForm, tell } from "../widgets/actions";
import { useLoaded, useQuery, useSignal } from "../widgets/hooks";
import { Banner, Icon, IconButton } from "../widgets/parts";
import { explain, explainRejection } from "../wording/explain";
import { t } from "../wording/translate";
import { ConflictSheet } from "./conflict";

// Drawing a longer note whole would hold the page up. The editor draws only what is in view.
const longestDrawn = 200_000;

/** The note that was asked for with a button, and opens ready to type. */
let started: { id: DocumentId; draft?: Draft } | undefined;

export async function startNote(): Promise<void> {
  const view = await library.startNote(place().scope);
  started = { id: view.id, draft: new Draft(view, true) };
  go({ note: view.id });
}

export function editNote(id: DocumentId): void {
  started = { id };
  go({ note: id }, place().note === id ? "replaceState" : "pushState");
}

async function setTrashed(id: DocumentId, isTrashed: boolean): Promise<void> {
  // A save that came later would take it out again.
  await allSaved();
  await library.setTrashed(id, isTrashed);
}

function Filing({ draft: { view } }: { draft: Draft }): JSX.Element {
  const { value: path } = useQuery(async () => view.notebook && library.notebookPath(view.notebook), [view.notebook]);
  return (
    <p class="filing">
      {view.lock === "open" && <Icon name="lock" label={t("Locked")} />}
      {path && (
        <span>
          <Icon name="notebook" /> {path.join(" / ")}
        </span>
      )}
      {view.tags.map((tag) => (
        <span class="tag">#{tag}</span>
      ))}
    </p>
  );
}

function Reading({ draft, place, onEdit }: { draft: Draft; place: Place; onEdit: () => void }): JSX.Element {
  const { value: module } = useLoaded(() => import("../reader/reader"), []);
  const { id, version, text, isTrashed } = draft.view;
  const tick = (offset: number, isDone: boolean): void => {
    // The place is one in the text as it was drawn.
    if (draft.view.text.body === text.body) {
      draft.edit({ body: `${text.body.slice(0, offset)}${isDone ? "x" : " "}${text.body.slice(offset + 1)}` });
    }
  };
  const trash = async (): Promise<void> => {
    await setTrashed(id, true);
    go({ note: undefined }, "replaceState");
    tell(t("Moved to the trash."), () => {
      attempt(() => setTrashed(id, false));
    });
  };
  return (
    <>
      <article>
        {text.title && (
          <h1 class="note-title" dir="auto">
            {text.title}
          </h1>
        )}
        <Filing draft={draft} />
        {module && (
          <module.Reader
            source={{ id, version }}
            body={text.body.slice(0, longestDrawn)}
            place={place}
            onTick={isTrashed ? undefined : tick}
          />
        )}
        {text.body.length > longestDrawn && (
          <Banner action={t("Edit")} onAction={onEdit}>
            {t("This note goes on. The editor shows all of it.")}
          </Banner>
        )}
      </article>
      <footer class="bar">
        <BackButton />
        {!isTrashed && !draft.isAbsent && (
          <IconButton
            icon="trash"
            label={t("Move to Trash")}
            onClick={() => {
              attempt(trash);
            }}
          />
        )}
        <span class="gap" />
        {!isTrashed && <IconButton look="primary" icon="compose" label={t("Edit")} onClick={onEdit} />}
      </footer>
    </>
  );
}

function BackButton(): JSX.Element {
  return (
    <IconButton
      look="narrow-only"
      icon="left"
      label={t("Back")}
      onClick={() => {
        history.back();
      }}
    />
  );
}

function InPlaceOfNote({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      <article class="empty">{children}</article>
      <footer class="bar">
        <BackButton />
      </footer>
    </>
  );
}

function OpenNote({ draft, place }: { draft: Draft; place: Place }): JSX.Element {
  const { id, lock, text, isTrashed, hasConflict, rejection } = draft.view;
  const [isEditing, setEditing] = useState(false);
  const [isResolving, setResolving] = useState(false);
  // It is loaded ahead, since a phone shows its keyboard only for a field that gets the focus right at a tap.
  const { value: module } = useLoaded(() => import("../editor/editor"), []);
  useSignal(draft.changed);
  useLayoutEffect(() => libraryChanged.listen(draft.refresh), [draft]);
  useLayoutEffect(() => {
    draft.refresh();
    if (started?.id === id) {
      started = undefined;
      setEditing(true);
    }
  }, [place]);

  if (lock === "shut" || lock === "damaged") {
    return (
      <InPlaceOfNote>
        <Icon name="lock" />
        <h1>{text.title || t("Locked")}</h1>
        {lock === "damaged" && (
          <p>{t("This note does not open with that key. It may be damaged, or have another passphrase.")}</p>
        )}
        <OpenNotesForm />
      </InPlaceOfNote>
    );
  }
  if (draft.isAbsent && !draft.isNew && !unsaved.has(id)) {
    return (
      <InPlaceOfNote>
        <p>{t("This note is not on this device.")}</p>
      </InPlaceOfNote>
    );
  }
  return (
    <>
      {hasConflict && (
        <Banner
          action={t("Compare")}
          onAction={() => {
            setResolving(true);
          }}
        >
          {t("This note was also changed elsewhere.")}
        </Banner>
      )}
      {rejection && (
        <Banner
          action={t("Try Again")}
          onAction={() => {
            attempt(() => library.retryRejected());
          }}
        >
          {explainRejection(rejection)}
        </Banner>
      )}
      {isTrashed && (
        <Banner
          action={t("Restore")}
          onAction={() => {
            attempt(() => setTrashed(id, false));
          }}
        >
          {t("This note is in the trash.")}
        </Banner>
      )}
      {isEditing && module ? (
        <module.Editor
          key="editor"
          draft={draft}
          onDone={() => {
            setEditing(false);
          }}
        >
          <Filing draft={draft} />
        </module.Editor>
      ) : (
        <Reading
          draft={draft}
          place={place}
          onEdit={() => {
            setEditing(true);
          }}
        />
      )}
      {isResolving && (
        <ConflictSheet
          id={id}
          onClose={() => {
            setResolving(false);
          }}
        />
      )}
    </>
  );
}

async function draftOf(id: DocumentId): Promise<Draft | undefined> {
  const waiting = unsaved.get(id) ?? (started?.id === id ? started.draft : undefined);
  const view = waiting ? undefined : await library.loadNote(id);
  return waiting ?? (view && new Draft(view));
}

export function NotePane({ id, place }: { id: DocumentId; place: Place }): JSX.Element {
  const { isLoaded, value: draft, failure } = useLoaded(() => draftOf(id), [id]);
  return draft ? (
    <OpenNote draft={draft} place={place} />
  ) : (
    <InPlaceOfNote>
      {isLoaded && <p>{failure ? explain(failure) : t("This note is not on this device.")}</p>}
    </InPlaceOfNote>
  );
}
