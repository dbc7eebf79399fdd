// Inviting friends: the code, the link and its QR code, at an address that their phones can use.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing, toast } from "../lib/page.js";
import { button, choice } from "../ui/controls.js";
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

/** @param {string} code */
export function invite(code) {
  const links = network?.links ?? [];
  const link = new URL(code, links[chosen] ?? location.href).href;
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
      h("p.table-code", null, code),
      shut ? h("p.warning", null, words.onlyHere) : note(words.how),
    ),
    h(
      "div.stack.wide",
      null,
      shut && network?.at_this_machine && button(words.letIn, () => askNetwork({})),
      h(
        "div.entry",
        null,
        h("input", { "aria-label": words.link, readonly: true, value: link }),
        button(words.copy, copy),
      ),
      links.length > 0 && note(words.sameNetwork),
      links.length > 1 &&
        choice(words.address, [...links.entries()], chosen, (index) => {
          chosen = index;
        }),
    ),
  );
}

/** `navigator.clipboard` does not exist over plain HTTP, where the older way still works. @param {MouseEvent} event */
async function copy(event) {
  const field = /** @type {HTMLInputElement} */ (
    /** @type {Element} */ (event.currentTarget).previousElementSibling
  );
  field.select();
  const written = navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  const copied = (written && (await written)) || document.execCommand("copy");
  toast(copied ? words.copied : words.copyByHand);
}
