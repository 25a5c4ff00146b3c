import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import type { Wording } from "../library/daily_notes";
import type { ListRow, Scope } from "../library/lists";
import { library } from "../page/library";
import { go, type Place } from "../page/navigation";
import { attempt } from "../widgets/actions";
import { useQuery } from "../widgets/hooks";
import { Icon, IconButton } from "../widgets/parts";
import { nameOf, shortTime } from "../wording/explain";
import { language, t, type Message } from "../wording/translate";
import { CollectionSheet } from "./collections";
import { editNote, startNote } from "./note_pane";

const pageSize = 20;
const marks = {
  waiting: ["waiting", "Waiting to be sent"],
  conflict: ["conflict", "Conflict"],
  rejected: ["warning", "Refused"],
} as const;

export const wording: Wording = { language, dailyNotebook: t("Daily notes") };

function Row({ note, place }: { note: ListRow; place: Place }): JSX.Element {
  const mark = note.mark && marks[note.mark];
  // Beside an open note, Back should not lead through each that was looked at.
  const open = (): void => {
    go({ note: note.id }, place.note ? "replaceState" : "pushState");
  };
  return (
    <li>
      <button type="button" class="row" aria-current={note.id === place.note} onClick={open}>
        <span class="heading">
          {note.isPinned && <Icon name="pin" label={t("Pinned")} />}
          {note.isLocked && <Icon name="lock" label={t("Locked")} />}
          <b dir="auto">{note.title || t("Untitled")}</b>
          {mark && <Icon name={mark[0]} label={t(mark[1])} />}
          <time>{shortTime(note.modified)}</time>
        </span>
        {note.preview && (
          <span class="preview" dir="auto">
            {note.preview}
          </span>
        )}
        {note.tags.length > 0 && (
          <span class="tags">
            {note.tags
              .slice(0, 8)
              .map((tag) => `#${tag}`)
              .join(" ")}
          </span>
        )}
      </button>
    </li>
  );
}

function emptyWords(scope: Scope, query: string): Message {
  return query.trim()
    ? "No note matches. Try fewer words."
    : scope.section === "trash"
      ? "The trash is empty."
      : "No notes here yet. Start one with the button below.";
}

/** The list, with all that the thumb needs at its foot. `children` stand beside the heading. */
export function NoteList({
  place,
  isFirstSync,
  children,
}: {
  place: Place;
  isFirstSync: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { scope } = place;
  const scopeKey = JSON.stringify(scope);
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(pageSize);
  const [isChoosing, setChoosing] = useState(false);
  const scroller = useRef<HTMLUListElement>(null);
  const { value: found } = useQuery(
    async () => ({ query, notes: await library.list(scope, query, limit) }),
    [scopeKey, query, limit],
  );
  const notes = found?.notes;
  const showMoreIfNear = (): void => {
    const list = scroller.current;
    if (
      list &&
      list.clientHeight > 0 &&
      notes?.length === limit &&
      list.scrollHeight - list.scrollTop < 1.5 * list.clientHeight
    ) {
      setLimit(2 * limit);
    }
  };
  const searchFor = (typed: string): void => {
    setQuery(typed);
    setLimit(pageSize);
    scroller.current?.scrollTo(0, 0);
  };
  useEffect(showMoreIfNear, [notes]);
  useEffect(() => {
    searchFor("");
  }, [scopeKey]);
  // Not before the list is painted, which would wait for it. A search that follows reports any failure.
  const isReady = notes !== undefined && !isFirstSync;
  useEffect(() => void (isReady && library.prepareSearch().catch(() => undefined)), [isReady]);

  const choose = (chosen: Scope): void => {
    setChoosing(false);
    go({ scope: chosen }, scope.section === "all" ? "pushState" : "replaceState");
  };
  return (
    <section class="list">
      <header>
        <h1>{query.trim() && scope.section !== "trash" ? t("Search") : nameOf(scope)}</h1>
        {children}
      </header>
      <ul ref={scroller} aria-label={t("Notes")} aria-busy={found?.query !== query} onScroll={showMoreIfNear}>
        {notes?.map((note) => (
          <Row key={note.id} note={note} place={place} />
        ))}
      </ul>
      {notes?.length === 0 && (
        <p class="empty">
          {t(isFirstSync ? "Your notes will appear here once they have arrived." : emptyWords(scope, query))}
        </p>
      )}
      <footer class="bar">
        <IconButton
          icon="notebook"
          label={t("Notebooks and tags")}
          onClick={() => {
            setChoosing(true);
          }}
        />
        <label class="search">
          <Icon name="search" />
          <input
            type="search"
            aria-label={t("Search")}
            placeholder={t("Search")}
            value={query}
            autocapitalize="none"
            autocomplete="off"
            onInput={(event) => {
              searchFor(event.currentTarget.value);
            }}
          />
        </label>
        <IconButton
          icon="today"
          label={t("Today’s Note")}
          onClick={() => {
            attempt(async () => {
              editNote(await library.todaysNote(wording));
            });
          }}
        />
        <IconButton
          look="primary"
          icon="compose"
          label={t("New Note")}
          onClick={() => {
            attempt(startNote);
          }}
        />
      </footer>
      {isChoosing && (
        <CollectionSheet
          shown={scope}
          onChoose={choose}
          onClose={() => {
            setChoosing(false);
          }}
        />
      )}
    </section>
  );
}
