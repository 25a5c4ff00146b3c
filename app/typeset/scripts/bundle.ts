import { build, Plugin } from "esbuild";

// MathJax's own file has a regular expression that Duktape cannot read.
const ownTextWidths: Plugin = {
  name: "text-widths",
  setup(bundler) {
    bundler.onResolve({ filter: /NodeMixin\.js$/ }, () =>
      bundler.resolve("./compiled/text_widths.js", { kind: "require-call", resolveDir: "." }),
    );
  },
};

void build({
  entryPoints: ["compiled/maths.js", "compiled/code.js"],
  outdir: "bundled",
  bundle: true,
  minify: true,
  target: "es5",
  define: { PACKAGE_VERSION: '"3.2.2"', global: "globalThis" },
  plugins: [ownTextWidths],
});
