// The socket to a table. It mends itself, and sends a request again until the server has settled it.

import { api, newId } from "../lib/api.js";
import { redraw, toast } from "../lib/page.js";
import { words } from "../words/table.js";

/** @import { TableView } from "./types.js" */

const RETRY_MS = [200, 500, 1000, 2000];

export class Connection {
  /** What keeps play from going on, in words. */
  trouble = "";
  /** Why this table cannot be shown at all. */
  refusal = "";
  /** How many requests were refused, so that a form can go back to what stands. */
  refusals = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #timer = 0;
  /** @type {Map<string, {request: any, settle: (done: boolean) => void}>} */
  #unsettled = new Map();
  #path;
  #onView;

  /** @param {string} code @param {(view: TableView) => void} onView */
  constructor(code, onView) {
    this.#path = `tables/${encodeURIComponent(code)}`;
    this.#onView = onView;
    this.#open();
  }

  /** The requests that have not been settled yet. */
  get unsettled() {
    return [...this.#unsettled.values()].map(({ request }) => request);
  }

  /** @param {object} wish A request without its id. @returns {Promise<boolean>} Whether it was done. */
  send(wish) {
    const request = { ...wish, id: newId() };
    this.#transmit(request);
    redraw();
    return new Promise((settle) => this.#unsettled.set(request.id, { request, settle }));
  }

  /** @param {object} request */
  #transmit(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  #open() {
    const address = new URL(`api/${this.#path}/socket`, location.href);
    address.protocol = location.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    let opened = false;
    socket.onopen = () => {
      opened = true;
      for (const request of this.unsettled) this.#transmit(request);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#reopen(opened);
    this.#socket = socket;
  }

  /** @param {boolean} hadOpened */
  async #reopen(hadOpened) {
    if (this.refusal) return;
    const failures = this.#failures++;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#open(), RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
    if (failures === 0) return;
    const blocked = !hadOpened && failures > 1 && (await api(this.#path).catch(() => false));
    if (this.#failures) this.trouble = blocked ? words.trouble.proxy : words.trouble.lost;
    redraw();
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "hello" || message.type === "pong") return;
    redraw();
    const unsettled = this.#unsettled.get(message.id);
    if (message.type === "pending") {
      this.trouble = words.trouble.pending(message.message);
      if (unsettled) setTimeout(() => this.#transmit(unsettled.request), 1000);
      return;
    }
    this.trouble = "";
    this.#failures = 0;
    if (message.type === "view") this.#onView(message);
    else if (message.id === null) this.refusal = message.message;
    else if (unsettled) {
      this.#unsettled.delete(message.id);
      if (message.type === "refused") {
        this.refusals++;
        toast(message.message);
      }
      unsettled.settle(message.type === "done");
    }
  }
}
