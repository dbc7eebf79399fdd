// Shows the page that the address names. Every page lies directly under the root.

import "./lib/preferences.js";

/** @type {Record<string, () => Promise<{open: (name: string) => unknown}>>} */
const pages = {
  "": () => import("./home/home.js"),
  editor: () => import("./minotaur/studio.js"),
  challenge: () => import("./minotaur/challenge.js"),
  review: () => import("./review/review.js"),
};
const name = decodeURIComponent(location.pathname.split("/").pop() ?? "");
const page = await (Object.hasOwn(pages, name) ? pages[name]() : import("./table/screen.js"));
page.open(name);
