import MarkdownIt from "markdown-it";
import footnotes from "markdown-it-footnote";
import highlights from "markdown-it-mark";
import type Token from "markdown-it/lib/token.mjs";

import { simplified } from "../support/text";
import { withoutComments } from "./comments";
import { extensions, splitWidth } from "./extensions";
import { pairDetails, pairTags, quoteOf } from "./grouping";
import { propertiesOf } from "./properties";
import { plainText, type Node } from "./tree";

const parser = new MarkdownIt({ linkify: true })
  .use(footnotes)
  .use(highlights)
  .use(extensions)
  .disable("footnote_inline");

/** Makes the task's node for the item on that line. */
type TaskAt = (line: number) => Node;

function leafOf(token: Token, taskAt: TaskAt): Node[] {
  switch (token.type) {
    case "inline":
      return pairTags(treeOf(token.children ?? [], taskAt), (name) => name !== "details");
    case "node":
      return [token.meta as Node];
    case "softbreak":
    case "hardbreak":
      return [{ kind: "break" }];
    case "hr":
      return [{ kind: "rule" }];
    case "code_inline":
      return [{ kind: "code", text: token.content }];
    case "fence":
    case "code_block":
      return [
        { kind: "codeBlock", text: token.content.replace(/\n$/, ""), language: token.info.trim().split(/\s/)[0] ?? "" },
      ];
    case "image":
      return [{ kind: "picture", address: token.attrGet("src") ?? "", ...splitWidth(token.content) }];
    case "footnote_ref":
      return [{ kind: "footnote", number: (token.meta as { id: number }).id + 1 }];
    default:
      return token.content ? [{ kind: "text", text: token.content }] : [];
  }
}

function branchOf(opening: Token, children: Node[], taskAt: TaskAt): Node {
  switch (opening.type) {
    case "heading_open":
      return { kind: "heading", level: Number(opening.tag.slice(1)), children };
    case "link_open":
      return { kind: "link", address: opening.attrGet("href") ?? "", children };
    case "blockquote_open":
      return quoteOf(pairDetails(children));
    case "list_item_open":
    case "footnote_open":
      return {
        kind: "element",
        tag: "li",
        children: [...(typeof opening.meta === "number" ? [taskAt(opening.meta)] : []), ...pairDetails(children)],
      };
    case "footnote_block_open":
      return { kind: "element", tag: "footer", children: [{ kind: "element", tag: "ol", children }] };
    default: {
      const start = opening.attrGet("start");
      return {
        kind: "element",
        tag: opening.tag,
        children,
        start: start ? Number(start) : undefined,
        align: opening.attrGet("style")?.split(":")[1],
      };
    }
  }
}

function treeOf(tokens: Token[], taskAt: TaskAt): Node[] {
  const outer: { opening: Token; siblings: Node[] }[] = [];
  let nodes: Node[] = [];
  for (const token of tokens) {
    const closed = token.nesting < 0 ? outer.pop() : undefined;
    if (token.nesting > 0) {
      outer.push({ opening: token, siblings: nodes });
      nodes = [];
    } else if (closed) {
      closed.siblings.push(branchOf(closed.opening, nodes, taskAt));
      nodes = closed.siblings;
    } else {
      leafOf(token, taskAt).forEach((node) => nodes.push(node));
    }
  }
  return nodes;
}

/** The blocks of a text with plain line breaks, without its front matter and its comments. */
export function parse(source: string): Node[] {
  const { end } = propertiesOf(source);
  const { text, sourceOffset } = withoutComments(source.slice(end));
  let lineStarts: number[] | undefined;
  const taskAt: TaskAt = (line) => {
    lineStarts ??= [0, ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1)];
    const at = text.indexOf("[", lineStarts[line]) + 1;
    return { kind: "task", isDone: text[at] !== " ", offset: end + sourceOffset(at) };
  };
  return pairDetails(treeOf(parser.parse(text, {}), taskAt));
}

export const plainLines = (source: string): string[] =>
  plainText(parse(source)).split("\n").map(simplified).filter(Boolean);
