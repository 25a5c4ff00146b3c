import type { Token } from "prismjs";

import { serve } from "./host";

// Each grammar comes after those that it extends. Only the minified files have no fragment of a regular expression
// that Duktape refuses.
import "prismjs/components/prism-core.min";
import "prismjs/components/prism-markup.min";
import "prismjs/components/prism-css.min";
import "prismjs/components/prism-clike.min";
import "prismjs/components/prism-javascript.min";
import "prismjs/components/prism-c.min";
import "prismjs/components/prism-cpp.min";
import "prismjs/components/prism-csharp.min";
import "prismjs/components/prism-java.min";
import "prismjs/components/prism-kotlin.min";
import "prismjs/components/prism-scala.min";
import "prismjs/components/prism-groovy.min";
import "prismjs/components/prism-swift.min";
import "prismjs/components/prism-objectivec.min";
import "prismjs/components/prism-dart.min";
import "prismjs/components/prism-go.min";
import "prismjs/components/prism-rust.min";
import "prismjs/components/prism-zig.min";
import "prismjs/components/prism-nim.min";
import "prismjs/components/prism-d.min";
import "prismjs/components/prism-typescript.min";
import "prismjs/components/prism-jsx.min";
import "prismjs/components/prism-tsx.min";
import "prismjs/components/prism-json.min";
import "prismjs/components/prism-yaml.min";
import "prismjs/components/prism-toml.min";
import "prismjs/components/prism-ini.min";
import "prismjs/components/prism-properties.min";
import "prismjs/components/prism-markdown.min";
import "prismjs/components/prism-latex.min";
import "prismjs/components/prism-python.min";
import "prismjs/components/prism-ruby.min";
import "prismjs/components/prism-perl.min";
import "prismjs/components/prism-markup-templating.min";
import "prismjs/components/prism-php.min";
import "prismjs/components/prism-lua.min";
import "prismjs/components/prism-r.min";
import "prismjs/components/prism-julia.min";
import "prismjs/components/prism-matlab.min";
import "prismjs/components/prism-haskell.min";
import "prismjs/components/prism-ocaml.min";
import "prismjs/components/prism-fsharp.min";
import "prismjs/components/prism-elixir.min";
import "prismjs/components/prism-erlang.min";
import "prismjs/components/prism-clojure.min";
import "prismjs/components/prism-lisp.min";
import "prismjs/components/prism-scheme.min";
import "prismjs/components/prism-bash.min";
import "prismjs/components/prism-powershell.min";
import "prismjs/components/prism-batch.min";
import "prismjs/components/prism-sql.min";
import "prismjs/components/prism-graphql.min";
import "prismjs/components/prism-diff.min";
import "prismjs/components/prism-docker.min";
import "prismjs/components/prism-makefile.min";
import "prismjs/components/prism-cmake.min";
import "prismjs/components/prism-nginx.min";
import "prismjs/components/prism-hcl.min";
import "prismjs/components/prism-nix.min";
import "prismjs/components/prism-protobuf.min";
import "prismjs/components/prism-scss.min";
import "prismjs/components/prism-less.min";
import "prismjs/components/prism-vim.min";
import "prismjs/components/prism-http.min";
import "prismjs/components/prism-fortran.min";
import "prismjs/components/prism-pascal.min";
import "prismjs/components/prism-visual-basic.min";

declare const Prism: typeof import("prismjs");

interface Request {
  language: string;
  code: string;
}

const aliases: Record<string, string | undefined> = {
  "c#": "csharp", "c++": "cpp", cc: "cpp", console: "bash", golang: "go", h: "c", hpp: "cpp", jsonc: "json",
  make: "makefile", patch: "diff", proto: "protobuf", ps1: "powershell", rs: "rust", terraform: "hcl", zsh: "bash",
};

// Prism's types for each TokenKind of app/typeset/typesetter.h, in its order.
const kinds = [
  "",
  "comment prolog doctype cdata",
  "keyword important atrule rule tag directive",
  "string char attr-value regex url inserted",
  "number boolean constant symbol null entity",
  "function property attr-name key title selector macro",
  "class-name builtin namespace variable annotation decorator",
  "deleted",
].map((types) => types.split(" "));

function kindOf(token: Token): number {
  const types = [token.type].concat(token.alias || []);
  return kinds.reduce((found, names, kind) => found || (types.some((type) => names.indexOf(type) >= 0) ? kind : 0), 0);
}

function addRuns(content: Token["content"], kind: number, runs: number[]): void {
  if (typeof content === "string") {
    runs.push(content.length, kind);
  } else if (Array.isArray(content)) {
    content.forEach((part) => addRuns(part, kind, runs));
  } else {
    addRuns(content.content, kindOf(content) || kind, runs);
  }
}

// The runs are pairs of a length and a kind.
serve((request: Request): { runs: number[] } => {
  const name = request.language.toLowerCase();
  const grammar = Prism.languages[aliases[name] || name];
  const runs: number[] = [];
  if (typeof grammar === "object") {
    addRuns(Prism.tokenize(request.code, grammar), 0, runs);
  }
  return { runs };
});
