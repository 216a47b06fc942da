import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { exists, ROOT } from "./files.js";

const SCRIPTS = {
  background: "src/background/index.ts",
  toolbar: "src/toolbar/index.ts",
  sensing: "src/sensing/content/index.ts",
};

const PAGES = {
  welcome: "src/ui/welcome/index.tsx",
  popup: "src/ui/popup/index.tsx",
  dashboard: "src/ui/dashboard/index.tsx",
  refresh: "src/ui/refresh/index.ts",
};

const OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  write: false,
  outdir: "dist",
  target: ["chrome123", "firefox140"],
  loader: { ".svg": "dataurl" },
};

/** `import css from "./x.css?inline"` gives the bundled style sheet as a string. */
const inlineCss = {
  name: "inline-css",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path, suffix }) => {
      if (suffix !== "?inline") return undefined;
      const { outputFiles } = await build({ ...OPTIONS, entryPoints: [path] });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/**
 * Leaves Preact unable to set raw HTML. Nothing here needs that, titles come from strangers, and
 * Mozilla's linter warns of it.
 */
const preactWithoutRawHtml = {
  name: "preact-without-raw-html",
  setup(plugin) {
    plugin.onLoad({ filter: /preact\.module\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll(".innerHTML", ".textContent"),
    }));
  },
};

const page = (name) => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <title>Amble</title>
    <link rel="icon" href="icons/icon-32.png">
    <link rel="stylesheet" href="${name}.css">
    <script defer src="${name}.js"></script>
  </head>
  <body></body>
</html>
`;

/** Bundles each entry whose source exists. Gives their names, and the files by name. */
export async function bundle() {
  const entries = Object.entries({ ...SCRIPTS, ...PAGES }).filter(([, source]) => exists(source));
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: Object.fromEntries(entries),
    plugins: [inlineCss, preactWithoutRawHtml],
  });
  const files = new Map(outputFiles.map((file) => [basename(file.path), file.contents]));
  const built = new Set(entries.map(([name]) => name));
  for (const name of built) {
    if (name in PAGES) files.set(`${name}.html`, page(name));
  }
  return { built, files };
}
