import { nameKey } from "../support/text";
import { childrenOf, plainText, type Node } from "./tree";

/** Equal for a heading and for the anchor that GitHub makes of it. */
export function anchorKey(heading: string): string {
  return heading.startsWith("^") ? heading : nameKey(heading).replace(/[^\p{L}\p{N}]/gu, "") || nameKey(heading);
}

function blockWithId(blocks: Node[], id: string): Node[] | undefined {
  for (const [index, block] of blocks.entries()) {
    const children = childrenOf(block);
    const last = children.at(-1);
    if (last?.kind === "blockId" && last.id === id) {
      // In a paragraph of its own, an id names the block above.
      return children.length === 1 && index > 0 ? blocks.slice(index - 1, index) : [block];
    }
    const inner = blockWithId(children, id);
    if (inner) {
      return inner;
    }
  }
  return undefined;
}

/** The blocks that a heading's text, or a ^ and an id, stands for. */
export function sectionOf(blocks: Node[], anchor: string): Node[] | undefined {
  if (anchor.startsWith("^")) {
    return blockWithId(blocks, anchor.slice(1));
  }
  const first = blocks.findIndex(
    (block) => block.kind === "heading" && anchorKey(plainText(block.children)) === anchorKey(anchor),
  );
  const heading = blocks[first];
  if (heading?.kind !== "heading") {
    return undefined;
  }
  const end = blocks.findIndex(
    (block, index) => index > first && block.kind === "heading" && block.level <= heading.level,
  );
  return blocks.slice(first, end < 0 ? undefined : end);
}
