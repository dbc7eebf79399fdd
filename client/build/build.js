// Builds the client into the Python package. The same sources give the same bytes on any machine.

import { cpSync, readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { writeMessageTypes } from "./message-types.js";

const OUT = "src/clew/server/static";
/** The packages whose code or fonts are shipped, and so whose licences are too. */
const SHIPPED = {
  preact: "LICENSE",
  "@preact/signals": "LICENSE",
  "@preact/signals-core": "LICENSE",
  "intl-messageformat": "LICENSE.md",
  "@formatjs/fast-memoize": "LICENSE.md",
  "@formatjs/icu-messageformat-parser": "LICENSE.md",
  "@formatjs/icu-skeleton-parser": "LICENSE.md",
  "@fontsource-variable/rubik": "LICENSE",
  "@fontsource/alegreya": "LICENSE",
};

writeMessageTypes("src/clew/locales/en.json", "client/src/i18n/messages.d.ts");
rmSync(OUT, { recursive: true, force: true });
cpSync("client/public", OUT, { recursive: true });
for (const [name, file] of Object.entries(SHIPPED)) {
  cpSync(`node_modules/${name}/${file}`, `${OUT}/licences/${name.split("/").pop()}.txt`);
}

const OPTIONS = {
  outdir: OUT,
  bundle: true,
  format: "esm",
  target: ["chrome85", "safari15.4"],
  charset: "utf8",
  minifySyntax: true,
  preserveSymlinks: true,
  assetNames: "fonts/[name]",
  loader: { ".woff2": "file", ".svg": "text" },
  external: ["*.woff"], // The fonts' own style sheets name these for browsers that Clew does not run on.
  logLevel: "warning",
};

await build({
  ...OPTIONS,
  entryPoints: ["home", "tools", "teacher", "solo"].map((name) => `client/src/${name}.tsx`),
});
// A table's page is chunk.js and a script for each game, with all their styles in app.css.
await build({ ...OPTIONS, entryPoints: ["client/src/app.tsx"], splitting: true, chunkNames: "[name]" });
rmSync(`${OUT}/app.js`); // It only imports the chunk.
for (const game of readdirSync("client/src/games")) rmSync(`${OUT}/${game}.css`, { force: true });
