import "core-js/es/symbol";
import "core-js/es/map";
import "core-js/es/set";
import "core-js/es/object/entries";
import "core-js/es/object/values";
import "core-js/es/array/from";
import "core-js/es/array/iterator";
import "core-js/es/array/find";
import "core-js/es/array/find-index";
import "core-js/es/array/fill";
import "core-js/es/array/includes";

import "mathjax-full/js/input/tex/ams/AmsConfiguration";
import "mathjax-full/js/input/tex/amscd/AmsCdConfiguration";
import "mathjax-full/js/input/tex/boldsymbol/BoldsymbolConfiguration";
import "mathjax-full/js/input/tex/braket/BraketConfiguration";
import "mathjax-full/js/input/tex/cancel/CancelConfiguration";
import "mathjax-full/js/input/tex/color/ColorConfiguration";
import "mathjax-full/js/input/tex/mathtools/MathtoolsConfiguration";
import "mathjax-full/js/input/tex/mhchem/MhchemConfiguration";
import "mathjax-full/js/input/tex/newcommand/NewcommandConfiguration";

import type { LiteElement } from "mathjax-full/js/adaptors/lite/Element";
import { liteAdaptor } from "mathjax-full/js/adaptors/liteAdaptor";
import { RegisterHTMLHandler } from "mathjax-full/js/handlers/html";
import { TeX } from "mathjax-full/js/input/tex";
import { mathjax } from "mathjax-full/js/mathjax";
import { SVG } from "mathjax-full/js/output/svg";

import { serve } from "./host";

interface Request {
  tex: string;
  display: boolean;
}

const packages = "base ams amscd boldsymbol braket cancel color mathtools mhchem newcommand".split(" ");
const definesSomething = /\\(new|renew|def|let|Declare|label|mathtoolsset)/;

const adaptor = liteAdaptor();
RegisterHTMLHandler(adaptor);
const output = new SVG({ fontCache: "none" });

function newDocument(): ReturnType<typeof mathjax.document> {
  const formatError = (_input: unknown, error: unknown): never => {
    throw error;
  };
  return mathjax.document("", { InputJax: new TeX({ packages, formatError }), OutputJax: output });
}

// MathJax would put a tag at the edge of a page whose width it does not know.
function withTagsInLine(tex: string): string {
  return tex.replace(/\\tag(\*?)\s*\{([^{}]*)\}/g, (_all: string, star: string, tag: string) =>
    star ? `\\qquad\\text{${tag}}` : `\\qquad\\text{(${tag})}`,
  );
}

// TeX can give its output attributes, and the SVG goes into web pages as it is.
function disarm(element: LiteElement): void {
  adaptor.allAttributes(element).forEach(({ name, value }) => {
    if (/href|^(class|id|style)$/.test(name) || /url|\\/i.test(value)) {
      adaptor.removeAttribute(element, name);
    }
  });
  childrenOf(element).forEach(disarm);
}

function childrenOf(element: LiteElement): LiteElement[] {
  return adaptor.childNodes(element).filter((child): child is LiteElement => child.kind !== "#text");
}

const shared = newDocument();

serve((request: Request): { svg: string } | { error: string } => {
  // What one formula defines must not reach the next, which may be in another note.
  const document = definesSomething.test(request.tex) ? newDocument() : shared;
  try {
    const container = document.convert(withTagsInLine(request.tex), { display: request.display }) as LiteElement;
    childrenOf(container).forEach((svg) => childrenOf(svg).forEach(disarm));
    return { svg: adaptor.innerHTML(container) };
  } catch (error) {
    return { error: (error as Error).message };
  }
});
