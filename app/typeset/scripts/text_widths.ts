import type { LiteBase } from "mathjax-full/js/adaptors/liteAdaptor";
import type { LiteElement } from "mathjax-full/js/adaptors/lite/Element";

const firstWideCharacter = 0x2e80;

// Estimates the size of the characters that MathJax has no outlines for, in ems.
export function NodeMixin(Base: typeof LiteBase): typeof LiteBase {
  return class extends Base {
    override fontSize(): number {
      return 16;
    }

    override nodeSize(node?: LiteElement): [number, number] {
      const characters = node ? this.textContent(node).split("") : [];
      return [characters.reduce((sum, each) => sum + (each.charCodeAt(0) < firstWideCharacter ? 0.6 : 1), 0), 0.8];
    }
  } as typeof LiteBase;
}
