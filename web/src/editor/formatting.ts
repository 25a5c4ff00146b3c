import { EditorSelection, type EditorState, type TransactionSpec } from "@codemirror/state";

/** What a button above the keyboard does to the text. */
export type Format = (state: EditorState) => TransactionSpec;

// The margin with any quotation marks, a list's marker, and a task's box.
const lineStart = /^([\s>]*)((?:[-*+]|\d+[.)]) +)?(\[[ xX]\] )?/;

function markingLines(markerFor: (marker: string, box: string) => string): Format {
  return (state) => {
    const { from, to } = state.selection.main;
    const first = state.doc.lineAt(from).number;
    const changes = state.changes(
      Array.from({ length: state.doc.lineAt(to).number - first + 1 }, (_, index) => {
        const line = state.doc.line(first + index);
        const [whole = "", margin = "", marker = "", box = ""] = lineStart.exec(line.text) ?? [];
        return { from: line.from + margin.length, to: line.from + whole.length, insert: markerFor(marker, box) };
      }),
    );
    return { changes, selection: state.selection.map(changes, 1) };
  };
}

export const toggleTask = markingLines((marker, box) => (box ? "" : `${marker || "- "}[ ] `));
export const toggleList = markingLines((marker, box) => (marker && !box ? "" : marker || "- "));

function wrapping(opening: string, closing: string): Format {
  return (state) => {
    const { main } = state.selection;
    const { from, to } = (main.empty && state.wordAt(main.from)) || main;
    const isWrapped =
      state.sliceDoc(Math.max(from - opening.length, 0), from) === opening &&
      state.sliceDoc(to, to + closing.length) === closing;
    const shift = isWrapped ? -opening.length : opening.length;
    return {
      changes: isWrapped
        ? [
            { from: from + shift, to: from },
            { from: to, to: to + closing.length },
          ]
        : [
            { from, insert: opening },
            { from: to, insert: closing },
          ],
      selection: EditorSelection.range(main.anchor + shift, main.head + shift),
    };
  };
}

export const toggleBold = wrapping("**", "**");
export const toggleItalic = wrapping("*", "*");
export const toggleLink = wrapping("[[", "]]");

/** It goes after the selection, on a line of its own, and replaces nothing. */
export function insertingLine(text: string): Format {
  return (state) => {
    const { to } = state.selection.main;
    const insert = `${state.doc.lineAt(to).from === to ? "" : "\n"}${text}\n`;
    return { changes: { from: to, insert }, selection: { anchor: to + insert.length } };
  };
}
