import type MarkdownIt from "markdown-it";
import type StateBlock from "markdown-it/lib/rules_block/state_block.mjs";
import type StateCore from "markdown-it/lib/rules_core/state_core.mjs";
import type StateInline from "markdown-it/lib/rules_inline/state_inline.mjs";

import type { Node } from "./tree";

// What docs/writing.md adds to CommonMark. Each rule makes a token whose `meta` is its finished node.

/** The target of a link, and what follows its bar. In a table, the bar has a backslash before it. */
export const wikiLinkForm = /\[\[\s*([^[\]|\n]*?[^[\]|\s\\])\s*(?:\\?\|([^[\]\n]*))?\]\](?!\([^\s)]*\))/;

/** A height is ignored, so that no picture is distorted. */
export function splitWidth(label: string): { description: string; width?: number } {
  const [, description = label, width] = /^(?:(.*)\|)?([1-9]\d{0,4})(?:x\d{1,5})?$/.exec(label) ?? [];
  return width ? { description: description === label ? "" : description, width: Number(width) } : { description };
}

function pictureIn(tag: string): Node {
  const attribute = (name: string): string =>
    new RegExp(`\\s${name}\\s*=\\s*("[^"]*"|'[^']*'|[^\\s>]+)`, "i").exec(tag)?.[1]?.replace(/^["']|["']$/g, "") ?? "";
  return {
    kind: "picture",
    address: attribute("src"),
    description: attribute("alt"),
    width: parseInt(attribute("width")) || undefined,
  };
}

const inlineForms: [RegExp, (match: string[]) => Node][] = [
  [
    new RegExp(`(!?)${wikiLinkForm.source}`, "y"),
    ([, mark, target = "", label = ""]) => ({
      kind: "wikiLink",
      target,
      label: label.trim() || target,
      isEmbed: mark === "!",
    }),
  ],
  [/\$\$([^`]{1,20000}?)\$\$/y, ([, text = ""]) => ({ kind: "maths", text, isDisplay: true })],
  // The rules about spaces and digits keep prices such as "$5 and $6" as text.
  [
    /(?<![A-Za-z\d/?&$])\$(?!\s)((?:\\.|[^$`\n\\])+)(?<!\s)\$(?!\d)/y,
    ([, text = ""]) => ({ kind: "maths", text, isDisplay: false }),
  ],
  // A number alone is no tag, but a date is.
  [
    /(?<!\S)#(\d*[\p{L}\p{So}_][\p{L}\p{M}\p{N}\p{So}_/-]*|\d+[/-][\p{L}\p{M}\p{N}_/-]+)/uy,
    ([, name = ""]) => ({ kind: "tag", name }),
  ],
  [/(?<!\S)\^([A-Za-z\d-]+)$/y, ([, id = ""]) => ({ kind: "blockId", id })],
  [/<br\s*\/?>/iy, () => ({ kind: "break" })],
  [/<img\s[^<>]*>/iy, ([tag = ""]) => pictureIn(tag)],
  [
    /<(\/?)(u|ins|sub|sup|mark|kbd|b|strong|i|em|s|del|small|summary|details)(?:\s[^<>]*)?>/iy,
    ([text = "", slash, name = ""]) => ({ kind: "html", name: name.toLowerCase(), isClosing: slash === "/", text }),
  ],
];

function readInline(state: StateInline, isProbing: boolean): boolean {
  for (const [form, make] of "![$#^<".includes(state.src.charAt(state.pos)) ? inlineForms : []) {
    form.lastIndex = state.pos;
    const match = form.exec(state.src);
    if (match && form.lastIndex <= state.posMax) {
      if (!isProbing) {
        state.push("node", "", 0).meta = make(match);
      }
      state.pos = form.lastIndex;
      return true;
    }
  }
  return false;
}

// As in "a==b && c==d", where the signs must stay in sight.
function skipComparison(state: StateInline, isProbing: boolean): boolean {
  const isComparison =
    !isProbing &&
    /^[A-Za-z\d)\]]==/.test(state.src.substring(state.pos - 1, state.pos + 2)) &&
    state.delimiters.filter((sign) => sign.marker === "=".charCodeAt(0)).length % 2 === 0;
  if (isComparison) {
    state.pending += "==";
    state.pos += 2;
  }
  return isComparison;
}

// The lines of a formula may look like a list or a heading.
function readMathsBlock(state: StateBlock, first: number, end: number, isProbing: boolean): boolean {
  const lineAt = (line: number): string =>
    state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
  if (!lineAt(first).startsWith("$$") || lineAt(first).includes("$$", 2)) {
    return false;
  }
  let last = first + 1;
  while (last < end && !state.isEmpty(last) && !lineAt(last).includes("$$")) {
    last++;
  }
  if (last === end || !lineAt(last).trimEnd().endsWith("$$")) {
    return false;
  }
  if (!isProbing) {
    const text = state
      .getLines(first, last + 1, state.blkIndent, false)
      .trim()
      .slice(2, -2);
    state.push("node", "", 0).meta = { kind: "maths", text, isDisplay: true } satisfies Node;
    state.line = last + 1;
  }
  return true;
}

/** Takes the box off the item's text, and leaves its line as the `meta` of the item. */
function findTasks({ tokens }: StateCore): void {
  tokens.forEach((item, index) => {
    const text =
      item.type === "list_item_open" && tokens[index + 1]?.type === "paragraph_open" ? tokens[index + 2] : undefined;
    if (text?.map && /^\[[ xX]\](\s|$)/.test(text.content)) {
      text.content = text.content.slice(4);
      item.meta = text.map[0];
    }
  });
}

export function extensions(parser: MarkdownIt): void {
  parser.inline.ruler.before("link", "satchel", readInline);
  parser.inline.ruler.before("mark", "comparison", skipComparison);
  parser.block.ruler.before("fence", "maths", readMathsBlock, { alt: ["paragraph", "list", "blockquote"] });
  parser.core.ruler.after("block", "tasks", findTasks);
  // The page decides which addresses become links.
  parser.validateLink = () => true;
  // Or "notes.md" would be a place in Moldova.
  parser.linkify.set({ fuzzyLink: false }).add("www.", {
    validate: /^[\p{L}\d][^\s<>`"|\\]*[\p{L}\d/]/u,
    normalize: (match) => {
      match.url = `http://${match.url}`;
    },
  });
}
