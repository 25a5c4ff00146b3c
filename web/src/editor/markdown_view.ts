import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { markdownKeymap, markdownLanguage } from "@codemirror/lang-markdown";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { diff } from "@codemirror/merge";
import { Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import { t } from "../wording/translate";
import { toggleBold, toggleItalic, type Format } from "./formatting";

const marks = HighlightStyle.define([
  { tag: [tags.heading, tags.strong], fontWeight: "600" },
  { tag: tags.heading1, fontWeight: "600", fontSize: "1.35em" },
  { tag: tags.heading2, fontWeight: "600", fontSize: "1.2em" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: tags.strikethrough, textDecoration: "line-through" },
  { tag: tags.link, color: "var(--accent)" },
  { tag: tags.monospace, fontFamily: "var(--monospace)", fontSize: "0.9em" },
  { tag: [tags.processingInstruction, tags.url, tags.quote, tags.comment], color: "var(--quietText)" },
]);

const look = EditorView.theme({
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", overflow: "visible" },
  ".cm-content": { padding: "0 0 30vh", minHeight: "50vh", caretColor: "var(--accent) !important" },
  ".cm-line": { padding: "0" },
  ".cm-placeholder": { color: "var(--quietText)" },
});

export function apply(view: EditorView, format: Format): boolean {
  view.dispatch(format(view.state), { scrollIntoView: true, userEvent: "input" });
  view.focus();
  return true;
}

/** Brings in a text from elsewhere. The caret stays on its words, and Undo takes back only what was typed here. */
export function patch(view: EditorView, text: string): void {
  const changes = diff(view.state.doc.toString(), text, { scanLimit: 500 }).map((hunk) => ({
    from: hunk.fromA,
    to: hunk.toA,
    insert: text.slice(hunk.fromB, hunk.toB),
  }));
  view.dispatch({ changes, annotations: [Transaction.addToHistory.of(false), Transaction.remote.of(true)] });
}

/** Within a shadow root, CodeMirror needs no inline styles, which the Content-Security-Policy forbids. */
export function createView(host: HTMLElement, text: string, onEdit: (text: string) => void): EditorView {
  const root = host.attachShadow({ mode: "open" });
  return new EditorView({
    root,
    parent: root,
    doc: text,
    extensions: [
      history(),
      markdownLanguage,
      syntaxHighlighting(marks),
      look,
      placeholder(t("Write here")),
      keymap.of([
        { key: "Mod-b", run: (view) => apply(view, toggleBold) },
        { key: "Mod-i", run: (view) => apply(view, toggleItalic) },
        ...markdownKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": t("Text"),
        autocapitalize: "sentences",
        autocorrect: "on",
        spellcheck: "true",
        dir: "auto",
      }),
      EditorView.updateListener.of(({ state, transactions }) => {
        if (transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote))) {
          onEdit(state.doc.toString());
        }
      }),
    ],
  });
}
