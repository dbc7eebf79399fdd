// Inviting friends: the code, the link and its QR code, at an address that their phones can use.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/page.js";
import { button, choice } from "../ui/controls.js";
import { copyable } from "../ui/copy.js";
import { note } from "../ui/frame.js";
import { words as all } from "../words/table.js";

const words = all.invite;
const onlyHere = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

/** @type {{at_this_machine: boolean, links: string[]} | null} */
let network = null;
let chosen = 0;

/** @param {object} [change] Lets phones in. */
async function askNetwork(change) {
  network = await api("network", change);
}

/** A page's address, as someone on another device should be given it. @param {string} page */
export const shareable = (page) => new URL(page, network?.links[chosen] ?? location.href).href;

/** @param {string} page @param {string} [code] What can be typed instead. */
export function invite(page, code) {
  const links = network?.links ?? [];
  const link = shareable(page);
  const shut = onlyHere && links.length === 0;
  const drawn = (/** @type {Element} */ _, /** @type {boolean} */ first) =>
    first && onlyHere && doing(askNetwork)();
  return h(
    "div.invite",
    { drawn },
    h("img", { src: `api/qr?link=${encodeURIComponent(link)}`, alt: words.qr, class: shut ? "shut" : "" }),
    h(
      "div.stack",
      null,
      code && h("p.table-code", null, code),
      shut ? h("p.warning", null, words.onlyHere) : note(code ? words.how : words.scan),
    ),
    h(
      "div.stack.wide",
      null,
      shut && network?.at_this_machine && button(words.letIn, () => askNetwork({})),
      copyable(words.link, link, words.copy),
      links.length > 0 && note(words.sameNetwork),
      links.length > 1 &&
        choice(words.address, [...links.entries()], chosen, (index) => {
          chosen = index;
        }),
    ),
  );
}
