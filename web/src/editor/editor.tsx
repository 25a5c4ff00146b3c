import type { EditorView } from "@codemirror/view";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { mostAttachmentBytes } from "../notes/attachments";
import type { Draft } from "../page/draft";
import { library } from "../page/library";
import { Failure } from "../support/failure";
import { attempt } from "../widgets/actions";
import { IconButton } from "../widgets/parts";
import { t } from "../wording/translate";
import type { Source } from "../workers/library";
import { insertingLine, toggleBold, toggleLink, toggleList, toggleTask, type Format } from "./formatting";
import { apply, createView, patch } from "./markdown_view";

/** Returns the lines that link to them. */
async function attach(source: Source, files: File[]): Promise<string> {
  if (files.some((file) => file.size > mostAttachmentBytes)) {
    throw new Failure("file-too-large");
  }
  const links: string[] = [];
  for (const file of files) {
    links.push(await library.attach(source, { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }));
  }
  return links.join("\n");
}

/** The title and the text, above a row of buttons that stays above the keyboard. */
export function Editor({
  draft,
  onDone,
  children,
}: {
  draft: Draft;
  onDone: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const title = useRef<HTMLInputElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const view = useRef<EditorView | undefined>(undefined);

  useLayoutEffect(() => {
    if (!host.current || !title.current) {
      return;
    }
    let shown = draft.view.text;
    const field = Object.assign(title.current, { value: shown.title });
    const editor = (view.current = createView(host.current, shown.body, (body) => {
      shown = { ...shown, body };
      draft.edit({ body });
    }));
    editor.dispatch({ selection: { anchor: shown.body.length }, scrollIntoView: true });
    editor.focus();
    const stop = draft.changed.listen(() => {
      const { text } = draft.view;
      if (text.body !== shown.body) {
        patch(editor, text.body);
      }
      // Setting the same value would end a word that the keyboard is composing.
      if (text.title !== field.value) {
        field.value = text.title;
      }
      shown = text;
    });
    return () => {
      stop();
      editor.destroy();
      view.current = undefined;
    };
  }, [draft]);

  const format = (how: Format): void => void (view.current && apply(view.current, how));
  const addPhotos = (input: HTMLInputElement): void => {
    const files = Array.from(input.files ?? []);
    input.value = "";
    attempt(async () => {
      const source = { id: draft.view.id, version: draft.view.version };
      const links = await attach(source, files);
      if (view.current) {
        format(insertingLine(links));
      } else {
        // The editor has been left meanwhile, and the note may be shut by now.
        attempt(() => library.append(source, links));
      }
    });
  };
  const goOnToText = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      view.current?.focus();
    }
  };

  return (
    <>
      <article>
        <input
          ref={title}
          class="note-title"
          aria-label={t("Title")}
          placeholder={t("Title")}
          dir="auto"
          enterkeyhint="next"
          onInput={(event) => {
            draft.edit({ title: event.currentTarget.value });
          }}
          onKeyDown={goOnToText}
        />
        {children}
        <div ref={host} />
      </article>
      <footer class="bar formats" role="toolbar" aria-label={t("Format")}>
        <IconButton
          leavesFocus
          icon="tasks"
          label={t("Task")}
          onClick={() => {
            format(toggleTask);
          }}
        />
        <IconButton
          leavesFocus
          icon="list"
          label={t("List")}
          onClick={() => {
            format(toggleList);
          }}
        />
        <IconButton
          leavesFocus
          icon="bold"
          label={t("Bold")}
          onClick={() => {
            format(toggleBold);
          }}
        />
        <IconButton
          leavesFocus
          icon="link"
          label={t("Link")}
          onClick={() => {
            format(toggleLink);
          }}
        />
        <IconButton leavesFocus icon="photo" label={t("Photo")} onClick={() => picker.current?.click()} />
        <input
          ref={picker}
          type="file"
          accept="image/*"
          multiple
          hidden
          onChange={(event) => {
            addPhotos(event.currentTarget);
          }}
        />
        <span class="gap" />
        <IconButton look="primary" icon="check" label={t("Done")} onClick={onDone} />
      </footer>
    </>
  );
}
