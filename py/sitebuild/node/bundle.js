// Bundles with esbuild, and prints the files that it made and those that it read.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { mqttFromItsParts } from "./mqtt.js";

/** @type {string[]} */
const inputs = [];
const { outputFiles, metafile } = await build({
  ...JSON.parse(readFileSync(0, "utf8")),
  bundle: true,
  plugins: [mqttFromItsParts(inputs)],
  minify: true,
  jsx: "automatic",
  jsxImportSource: "preact",
  write: false,
  metafile: true,
  preserveSymlinks: true, // the names of chunks must not depend on where node_modules really is
  outdir: "out",
  entryNames: "[name]",
  chunkNames: "part-[name].[hash]",
  assetNames: "[name].[hash]",
  loader: { ".woff2": "file" },
  // Older than the browsers that can play, so that those can at least be told so.
  target: ["chrome90", "firefox90", "safari15"],
}).catch((error) => {
  if (!error.errors) throw error;
  process.exit(1); // esbuild has said what is wrong, and where
});
/** @type {Record<string, string>} */
const files = {};
for (const { path, contents } of outputFiles ?? []) {
  files[basename(path)] = Buffer.from(contents).toString("base64");
}
inputs.push(...Object.keys(metafile?.inputs ?? {}));
process.stdout.write(JSON.stringify({ files, inputs }));
