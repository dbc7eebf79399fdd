// The bundler converts syntax for Chromium 85 and Safari 15.4. It cannot add what they lack.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const built = (name: string) =>
  readFileSync(new URL(`../../src/clew/server/static/${name}`, import.meta.url), "utf8");

const TOO_NEW_CSS =
  /(?<!(min|max)-)aspect-ratio|\binset(-[a-z-]+)?:|:(is|where|has)\(|@container|@layer|\d[dsl]v[hw]|color-mix|subgrid|\s(translate|rotate|scale):|(margin|padding|border)-(inline|block):|border-(start|end)-|overflow: clip/g;
const TOO_NEW_SCRIPT =
  /\.(at|findLast|findLastIndex|toSorted|toReversed|replaceChildren|checkVisibility|requestSubmit|roundRect)\(|structuredClone|Object\.(hasOwn|groupBy)\(|AbortSignal\.timeout|randomUUID|\(\?<[=!]/g;

test.each(["home.css", "app.css", "tools.css"])("%s uses nothing that they lack", (name) => {
  expect(built(name).match(TOO_NEW_CSS)).toBeNull();
});

test.each(["home.js", "app.js", "tools.js"])("%s uses nothing that they lack", (name) => {
  expect(built(name).match(TOO_NEW_SCRIPT)).toBeNull();
});
