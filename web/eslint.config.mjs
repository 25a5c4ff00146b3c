import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["build.js", "eslint.config.mjs", "test-results"] },
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  ...[
    // From the bottom up: a folder imports only from those before it.
    [
      "support",
      "crypto",
      "markdown",
      "notes",
      "store",
      "sync",
      "library",
      "workers",
      "page",
      "wording",
      "widgets",
      "reader",
      "editor",
      "screens",
    ],
  ].flatMap((layers) =>
    layers.slice(0, -1).map((layer, index) => ({
      files: [`src/${layer}/**`],
      rules: {
        "@typescript-eslint/explicit-module-boundary-types": "error",
        "no-restricted-imports": ["error", { patterns: layers.slice(index + 1).map((above) => `../${above}/*`) }],
      },
    })),
  ),
);
