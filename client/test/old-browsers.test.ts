// The bundler converts syntax for Chromium 85 and Safari 15.4. It cannot add what they lack.
// Chromium 85 also lays no fieldset out as a grid or a flexible row, so such groups are divs.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const STATIC = new URL("../../src/clew/server/static/", import.meta.url);
const all = (suffix: string) => readdirSync(STATIC).filter((name) => name.endsWith(suffix));
const built = (name: string) => readFileSync(new URL(name, STATIC), "utf8");

const TOO_NEW_CSS =
  /(?<!(min|max)-)aspect-ratio|\binset(-[a-z-]+)?:|:(is|where|has)\(|@container|@layer|\d[dsl]v[hw]|color-mix|subgrid|\s(translate|rotate|scale):|(margin|padding|border)-(inline|block):|border-(start|end)-|overflow: clip/g;
const TOO_NEW_SCRIPT =
  /\.(at|findLast|findLastIndex|toSorted|toReversed|replaceChildren|checkVisibility|requestSubmit|roundRect)\(|structuredClone|Object\.(hasOwn|groupBy)\(|AbortSignal\.timeout|randomUUID|\(\?<[=!]/g;

test.each(all(".css"))("%s uses nothing that they lack", (name) => {
  expect(built(name).match(TOO_NEW_CSS)).toBeNull();
});

test.each(all(".js"))("%s uses nothing that they lack", (name) => {
  expect(built(name).match(TOO_NEW_SCRIPT)).toBeNull();
});
