// Builds the web app into one flat folder, with a list of its files for Qt's resource compiler.
//
//   node build.js SOURCE_ROOT MERGE_WASM TYPESET_BUNDLES OUT
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, parse } from "node:path";

import { build, type BuildOptions, type Plugin } from "esbuild";

const [root = "", mergeModule = "", typesetBundles = "", out = ""] = process.argv.slice(2);

/** By name. The page itself has the empty one. */
const files = new Map<string, Uint8Array | string>();
const assets: Record<string, string> = {};
// These are large, and most notes need neither.
const lazyAssets = ["maths", "code"];
/** The folders of the packages whose code is sent to the browser. */
const packages = new Set(
  ["core-js", "mathjax-full", "mhchemparser", "prismjs"].map((name) => join(typesetBundles, "../node_modules", name)),
);

const hashOf = (bytes: Uint8Array | string): Buffer => createHash("sha256").update(bytes).digest();
const resource = (path: string): Buffer => readFileSync(join(root, "resources", path));
const colours = (theme: string): Record<string, string> =>
  JSON.parse(resource(`themes/${theme}.json`).toString()) as Record<string, string>;

function addAsset(name: string, suffix: string, bytes: Uint8Array): void {
  files.set((assets[name] = `${name}-${hashOf(bytes).toString("hex").slice(0, 12)}${suffix}`), bytes);
}

/** The desktop's colours as variables, and its icons as classes. */
function themeStyles(): string {
  const variables = (theme: string): string =>
    Object.entries(colours(theme))
      .map(([name, colour]) => `--${name}: ${colour};`)
      .join("");
  const icons = readdirSync(join(root, "resources/icons")).map((file) => {
    const svg = resource(`icons/${file}`)
      .toString()
      .replace(/\s*\n\s*/g, "");
    return `.icon-${parse(file).name} { --icon: url('data:image/svg+xml,${svg.replaceAll("#", "%23")}'); }`;
  });
  return `:root { ${variables("light")} } @media (prefers-color-scheme: dark) { :root { ${variables("dark")} } } ${icons.join("")}`;
}

const resources: Plugin = {
  name: "resources",
  setup(bundler) {
    bundler.onResolve({ filter: /^resources:theme$/ }, ({ path }) => ({ path, namespace: "resources" }));
    bundler.onLoad({ filter: /./, namespace: "resources" }, () => ({ contents: themeStyles(), loader: "css" }));
  },
};

async function bundle(entry: string, options: BuildOptions = {}): Promise<{ name: string; bytes: Uint8Array }[]> {
  const { outputFiles, metafile } = await build({
    entryPoints: [join("src", entry)],
    outdir: out,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome111", "firefox119", "safari16.4"],
    plugins: [resources],
    ...options,
    define: { ASSETS: JSON.stringify(assets), ...options.define },
    write: false,
    metafile: true,
  });
  Object.keys(metafile.inputs)
    .flatMap((input) => /^node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(input) ?? [])
    .forEach((folder) => packages.add(folder));
  return outputFiles.map(({ path, contents }) => ({ name: basename(path), bytes: contents }));
}

async function addBundle(name: string, entry: string, options?: BuildOptions): Promise<void> {
  for (const file of await bundle(entry, options)) {
    addAsset(name, parse(file.name).ext, file.bytes);
  }
}

function manifest(): object {
  return {
    name: "Satchel",
    id: "./",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: colours("light").list,
    theme_color: colours("light").list,
    icons: [
      { src: "icon.png", sizes: "256x256", type: "image/png" },
      { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
    ],
    // By POST, shared text reaches neither the history nor a server's log.
    share_target: {
      action: "share",
      method: "POST",
      enctype: "multipart/form-data",
      params: { title: "title", text: "text", url: "url", files: [{ name: "files", accept: ["image/*"] }] },
    },
  };
}

function page(script: string): string {
  return `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
${["light", "dark"].map((theme) => `<meta name="theme-color" media="(prefers-color-scheme: ${theme})" content="${colours(theme).list ?? ""}">`).join("\n")}
<title>Satchel</title>
<link rel="manifest" href="manifest.json">
<link rel="icon" href="icon.svg">
<link rel="apple-touch-icon" href="icon.png">
<link rel="stylesheet" href="${assets.styles ?? ""}">
<script type="module" src="${script}"></script>
`;
}

function licences(): string {
  const texts = [...packages].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!file) {
      throw new Error(`${folder} has no licence file`);
    }
    return `${folder.replace(/^.*node_modules\//, "")}\n\n${readFileSync(join(folder, file), "utf8")}`;
  });
  const unicode = readFileSync(join(root, "packaging/unicode/LICENSE.txt"), "utf8");
  return [readFileSync(join(root, "LICENSE"), "utf8"), ...texts.sort(), unicode].join(`\n${"-".repeat(80)}\n`);
}

function writeAll(): void {
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  const entries = [...files].map(([name, bytes]) => {
    writeFileSync(join(out, name || "index.html"), bytes);
    return `<file>${name || "index.html"}</file>`;
  });
  writeFileSync(join(out, "web.qrc"), `<RCC><qresource prefix="/web">${entries.join("")}</qresource></RCC>\n`);
}

// Each step names the files of those before it.
async function main(): Promise<void> {
  addAsset("merge", ".wasm", readFileSync(mergeModule));
  lazyAssets.forEach((name) => {
    addAsset(name, ".js", readFileSync(join(typesetBundles, `${name}.js`)));
  });
  await addBundle("sodium", "crypto/sodium_script.ts", {
    conditions: ["require"],
    external: ["crypto", "fs", "path", "node:*"],
  });
  await addBundle("library", "workers/library.ts");
  await addBundle("typesetter", "workers/typesetter.ts");
  await addBundle("styles", "styles/app.css");
  const modules = await bundle("main.tsx", { format: "esm", splitting: true, entryNames: "[name]-[hash]" });
  modules.forEach(({ name, bytes }) => files.set(name, bytes));
  files.set("", page(modules.find(({ name }) => name.startsWith("main-"))?.name ?? ""));
  files.set("manifest.json", JSON.stringify(manifest()));
  files.set("icon.svg", resource("app-icon/satchel.svg"));
  files.set("icon.png", resource("app-icon/satchel.png"));

  const list = JSON.stringify(
    [...files].map(([name, bytes]) => ({
      name: name || "./",
      integrity: `sha256-${hashOf(bytes).toString("base64")}`,
      isEager: !lazyAssets.some((lazy) => assets[lazy] === name),
    })),
  );
  const define = { FILES: list, BUILD: JSON.stringify(hashOf(list).toString("hex").slice(0, 12)) };
  (await bundle("workers/service.ts", { define })).forEach(({ name, bytes }) => files.set(name, bytes));
  files.set("licences.txt", licences());
  writeAll();
}

void main();
