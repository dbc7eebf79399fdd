// The socket to a table. It mends itself, and sends a request again until the server has settled it.

import { api, newId } from "../lib/api.js";
import { redraw, toast } from "../lib/page.js";
import { words } from "../words/table.js";
import { patched } from "./patches.js";

/** @import { TableView } from "./types.js" */

const RETRY_MS = [200, 500, 1000, 2000];
const PING_MS = 5000;
/** A socket that says nothing for this long after being spoken to is dead, whatever the browser thinks. */
const SILENCE_MS = 7000;

export class Connection {
  /** What keeps play from going on, in words. */
  trouble = "";
  /** Why this table cannot be shown at all. */
  refusal = "";
  /** How many requests were refused, so that a form can go back to what stands. */
  refusals = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {TableView | undefined} */
  #view;
  #failures = 0;
  #watchdog = 0;
  /** @type {Map<string, {request: any, settle: (done: boolean) => void}>} */
  #unsettled = new Map();
  #path;
  #query;
  #onView;

  /** @param {string} code @param {boolean} tv It sees what everyone may, whoever's browser it is. @param {(view: TableView) => void} onView */
  constructor(code, tv, onView) {
    this.#path = `tables/${encodeURIComponent(code)}`;
    this.#query = tv ? "?patches&tv" : "?patches";
    this.#onView = onView;
    this.#open();
    const ping = () => this.transmit({ type: "ping" });
    setInterval(ping, PING_MS);
    for (const waking of ["visibilitychange", "online", "pageshow"]) addEventListener(waking, ping);
  }

  /** The requests that have not been settled yet. */
  get unsettled() {
    return [...this.#unsettled.values()].map(({ request }) => request);
  }

  /** @param {object} wish A request without its id. @returns {Promise<boolean>} Whether it was done. */
  send(wish) {
    const request = { ...wish, id: newId() };
    this.transmit(request);
    redraw();
    return new Promise((settle) => this.#unsettled.set(request.id, { request, settle }));
  }

  /** Sends a message once, if it can. @param {object} message */
  transmit(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#expectWord();
  }

  #expectWord() {
    this.#watchdog ||= setTimeout(() => {
      this.trouble ||= words.trouble.lost;
      this.#reopen(true);
    }, SILENCE_MS);
  }

  #stopExpecting() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  #open() {
    const address = new URL(`api/${this.#path}/socket${this.#query}`, location.href);
    address.protocol = location.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    let opened = false;
    socket.onopen = () => {
      opened = true;
      for (const request of this.unsettled) this.transmit(request);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#reopen(opened);
    this.#socket = socket;
    this.#expectWord();
  }

  /** @param {boolean} hadOpened */
  async #reopen(hadOpened) {
    this.#stopExpecting();
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    redraw();
    if (this.refusal) return;
    const failures = this.#failures++;
    setTimeout(() => this.#open(), RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
    if (failures === 0 || (hadOpened && this.trouble)) return;
    const blocked = !hadOpened && failures > 1 && (await api(this.#path).catch(() => false));
    if (this.#failures) this.trouble = blocked ? words.trouble.proxy : words.trouble.lost;
    redraw();
  }

  /** @param {any} message */
  #receive({ type, id, message: cause, ...rest }) {
    this.#stopExpecting();
    redraw();
    const unsettled = this.#unsettled.get(id);
    if (type === "hello") {
      const upgraded = !import.meta.url.includes(rest.edition);
      if (upgraded && this.#unsettled.size === 0) location.reload();
    } else if (type === "pong") {
      if (this.#unsettled.size === 0) this.trouble = cause ?? "";
    } else if (type === "pending") {
      this.trouble = unsettled ? words.trouble.pending(cause) : cause;
      if (unsettled) setTimeout(() => this.#unsettled.has(id) && this.transmit(unsettled.request), 1000);
    } else {
      this.trouble = "";
      this.#failures = 0;
      if (type === "view" || type === "patch") {
        this.#view = type === "patch" && this.#view ? patched(this.#view, rest) : rest;
        this.#onView(/** @type {TableView} */ (this.#view));
      } else if (id === null) this.refusal = cause;
      else if (unsettled) {
        this.#unsettled.delete(id);
        if (type === "refused") {
          this.refusals++;
          toast(cause);
        }
        unsettled.settle(type === "done");
      }
    }
  }
}
