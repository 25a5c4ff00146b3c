/** A parsed note. Nothing in it is markup: the page makes an element for each node, and text of each string. */
export type Node =
  | { kind: "text"; text: string }
  | { kind: "break" | "rule" }
  | { kind: "element"; tag: string; children: Node[]; start?: number; align?: string; isOpen?: boolean }
  | { kind: "heading"; level: number; children: Node[] }
  | { kind: "code"; text: string }
  | { kind: "codeBlock"; text: string; language: string }
  | { kind: "maths"; text: string; isDisplay: boolean }
  | { kind: "link"; address: string; children: Node[] }
  | { kind: "wikiLink"; target: string; label: string; isEmbed: boolean }
  | { kind: "picture"; address: string; description: string; width?: number }
  | { kind: "tag"; name: string }
  /** `offset` is that of the character between the brackets, in the note's text. */
  | { kind: "task"; isDone: boolean; offset: number }
  | { kind: "callout"; type: string; fold: string; title: Node[]; children: Node[] }
  | { kind: "footnote"; number: number }
  | { kind: "blockId"; id: string }
  /** A tag that has not found its partner, and is shown as it was written. */
  | { kind: "html"; name: string; isClosing: boolean; text: string };

export function childrenOf(node: Node): Node[] {
  return node.kind === "callout" ? [...node.title, ...node.children] : "children" in node ? node.children : [];
}

export function* walk(nodes: readonly Node[]): Generator<Node> {
  for (const node of nodes) {
    yield node;
    yield* walk(childrenOf(node));
  }
}

function textOf(node: Node): string {
  switch (node.kind) {
    case "wikiLink":
      return node.label;
    case "picture":
      return node.description;
    case "tag":
      return `#${node.name}`;
    case "break":
      return "\n";
    case "maths":
      return node.isDisplay ? "" : node.text;
    case "codeBlock":
      return `${node.text}\n`;
    case "heading":
      return `${plainText(node.children)}\n`;
    case "callout":
      return `${plainText(node.title)}\n${plainText(node.children)}`;
    case "element":
      return (
        plainText(node.children) + (/^(p|li|tr|summary)$/.test(node.tag) ? "\n" : /^t[dh]$/.test(node.tag) ? " " : "")
      );
    default:
      return "text" in node ? node.text : plainText(childrenOf(node));
  }
}

export const plainText = (nodes: readonly Node[]): string => nodes.map(textOf).join("");
