import type { Node } from "./tree";

// The tree's depth has to stay bounded.
const deepestTags = 8;

/** Makes one element of each two tags that belong together, and of what stands between them. */
export function pairTags(siblings: Node[], pairs: (name: string) => boolean): Node[] {
  const paired: Node[] = [];
  const open: { name: string; text: string; at: number }[] = [];
  for (const node of siblings) {
    const last = open.at(-1);
    if (node.kind === "html" && node.isClosing && last?.name === node.name) {
      open.pop();
      const children = paired.splice(last.at).slice(1);
      paired.push({ kind: "element", tag: last.name, children, isOpen: /\sopen\b/i.test(last.text) || undefined });
      continue;
    }
    if (node.kind === "html" && !node.isClosing && pairs(node.name) && open.length < deepestTags) {
      open.push({ ...node, at: paired.length });
    }
    paired.push(node);
  }
  return paired;
}

const isBlank = (node: Node): boolean => node.kind === "break" || (node.kind === "text" && node.text.trim() === "");

function trimmed(nodes: Node[]): Node[] {
  return nodes.slice(
    Math.max(
      nodes.findIndex((node) => !isBlank(node)),
      0,
    ),
    nodes.findLastIndex((node) => !isBlank(node)) + 1,
  );
}

const paragraphOf = (nodes: Node[]): Node[] =>
  trimmed(nodes).length > 0 ? [{ kind: "element", tag: "p", children: trimmed(nodes) }] : [];

/** A <details> may hold whole blocks, so its tags and its summary leave their paragraphs first. */
export function pairDetails(blocks: Node[]): Node[] {
  const standsAlone = (node: Node): boolean =>
    (node.kind === "html" && node.name === "details") || (node.kind === "element" && node.tag === "summary");
  const lifted = blocks.flatMap((block) => {
    if (block.kind !== "element" || block.tag !== "p" || !block.children.some(standsAlone)) {
      return [block];
    }
    const parts: Node[] = [];
    const run: Node[] = [];
    for (const node of block.children) {
      if (standsAlone(node)) {
        parts.push(...paragraphOf(run.splice(0)), node);
      } else {
        run.push(node);
      }
    }
    return [...parts, ...paragraphOf(run)];
  });
  return pairTags(lifted, (name) => name === "details");
}

/** A quotation, or a callout if it starts as one. */
export function quoteOf(blocks: Node[]): Node {
  const [first, ...rest] = blocks;
  const [opening, ...line] = first?.kind === "element" && first.tag === "p" ? first.children : [];
  const [, type, fold = "", text = ""] =
    (opening?.kind === "text" && /^\[!([\w-]+)\]([+-]?)\s*(.*)/.exec(opening.text)) || [];
  if (!type) {
    return { kind: "element", tag: "blockquote", children: blocks };
  }
  const lineEnd = line.findIndex((node) => node.kind === "break");
  const title = trimmed([{ kind: "text", text }, ...line.splice(0, lineEnd < 0 ? line.length : lineEnd)]);
  const named = type.charAt(0).toUpperCase() + type.slice(1).toLowerCase();
  return {
    kind: "callout",
    type: type.toLowerCase(),
    fold,
    title: title.length > 0 ? title : [{ kind: "text", text: named }],
    children: [...paragraphOf(line), ...rest],
  };
}
