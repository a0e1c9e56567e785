// Bundles the page into the Python package. With --check, fails if the bundle that is there is not up to date.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const PAGE = join(import.meta.dirname, "../printgen/server/page");

const { outputFiles, metafile } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ["src/main.tsx", "src/styles/page.css", "src/index.html", "src/logo.svg"],
  loader: { ".html": "copy", ".svg": "copy" },
  entryNames: "[name]",
  external: ["*.ttf"],
  outdir: PAGE,
  bundle: true,
  // So that a node_modules that is a link gives the same file names, and its licences are found.
  preserveSymlinks: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: ["chrome110", "firefox115", "safari16"],
  legalComments: "none",
  metafile: true,
  write: false,
});

function listLicences() {
  const folders = Object.keys(metafile.inputs).map((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  return [...new Set(folders.filter(Boolean))].sort().map((folder) => {
    const text = readFileSync(join(import.meta.dirname, folder, "LICENSE"), "utf8").replaceAll("\r\n", "\n");
    return `## ${folder.replace("node_modules/", "")}\n\n${text.trim()}\n`;
  });
}

const files = new Map(outputFiles.map((file) => [basename(file.path), file.text]));
files.set("LICENSES.txt", `The libraries that are bundled in this page.\n\n${listLicences().join("\n")}`);
const there = readdirSync(PAGE);
if (process.argv.includes("--check")) {
  const isSame = (name) => readFileSync(join(PAGE, name), "utf8") === files.get(name);
  if (there.length !== files.size || !there.every(isSame)) {
    console.error("printgen/server/page is out of date: run make web");
    process.exit(1);
  }
} else {
  for (const name of there) rmSync(join(PAGE, name));
  for (const [name, text] of files) writeFileSync(join(PAGE, name), text);
}
