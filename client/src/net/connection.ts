// The socket to a table. It mends itself, and sends a request again until the server has settled it.

import { signal } from "@preact/signals";
import { t, worded } from "../i18n/words";
import { type NewRequest, Outbox } from "./outbox";
import { patched } from "./patches";
import type { ChatLine, ChatView, Hello, Patch, Ping, React, Reply, Request, TableView } from "./protocol";
import { pause } from "./retry";

const RETRY_MS = [200, 500, 1000, 2000];
const PING_MS = 5000;
/** A socket that says nothing for this long after being spoken to is dead, whatever the browser thinks. */
const SILENCE_MS = 7000;
/** With this many sockets in a row that never opened while HTTP worked, something is blocking them. */
const UNOPENED_IF_BLOCKED = 2;

interface Listener {
  onView(view: TableView): void;
  onChat?(lines: ChatLine[]): void;
  onRefusal(reason: string): void;
  /** The edition of the client that the server now has. */
  onHello(edition: string): void;
}

/** A socket that `boot.js` opened, and what it has been sent so far. */
export interface EarlySocket {
  socket: WebSocket;
  heard: string[];
}

export class Connection {
  /** What keeps play from going on, in words. */
  readonly trouble = signal("");
  /** Why this table cannot be shown at all. */
  readonly refusal = signal("");
  readonly outbox: Outbox;
  private socket?: WebSocket;
  private view?: TableView;
  private failures = 0;
  private unopened = 0;
  private watchdog?: ReturnType<typeof setTimeout>;

  /** `address` is the socket's, relative to the page. An `early` one to there serves as the first. */
  constructor(
    private readonly address: string,
    private readonly listener: Listener,
    early?: EarlySocket,
  ) {
    this.outbox = new Outbox(`outbox:${address.split("?")[0]}`);
    if (early)
      queueMicrotask(() => this.takeOver(early)); // The listener may need this connection.
    else this.open();
    const ping = () => this.transmit({ type: "ping" });
    setInterval(ping, PING_MS);
    for (const waking of ["visibilitychange", "online", "pageshow"]) addEventListener(waking, ping);
  }

  /** True once the request is carried out. False if it is refused, or is a repeat of one on its way. */
  async send(wanted: NewRequest): Promise<boolean> {
    const added = this.outbox.add(wanted);
    if (added) this.transmit(added.request);
    return added?.settled ?? false;
  }

  /** Sends a message once, if it can. */
  transmit(message: Request | Ping | React): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    this.expectAnswer();
  }

  private open(): void {
    const address = new URL(this.address, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.use(new WebSocket(address.href));
  }

  private takeOver({ socket, heard }: EarlySocket): void {
    this.use(socket);
    if (socket.readyState === WebSocket.OPEN || heard.length > 0) this.opened();
    for (const data of heard) this.receive(JSON.parse(data));
    if (socket.readyState === WebSocket.CLOSED) this.reopen();
  }

  private use(socket: WebSocket): void {
    this.socket = socket;
    this.unopened++;
    socket.onopen = () => this.opened();
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.reopen();
    this.expectAnswer();
  }

  private opened(): void {
    this.unopened = 0;
    for (const request of this.outbox.requests.peek()) this.transmit(request);
  }

  private expectAnswer(): void {
    this.watchdog ??= setTimeout(() => {
      this.trouble.value ||= t("connection.lost");
      this.reopen();
    }, SILENCE_MS);
  }

  private stopExpecting(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }

  /** Firefox delays each socket by how many have failed, so none is tried until HTTP gets an answer. */
  private async reopen(): Promise<void> {
    this.stopExpecting();
    if (this.socket) Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    if (this.refusal.value) return;
    for (;;) {
      await pause(RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]);
      if (await serverAnswers()) break;
      this.unopened = 0;
      this.trouble.value = t("connection.lost");
    }
    if (this.unopened >= UNOPENED_IF_BLOCKED) this.trouble.value = t("connection.blocked");
    this.open();
  }

  private receive(message: Hello | ChatView | TableView | Patch | Reply): void {
    this.stopExpecting();
    switch (message.type) {
      case "hello":
        this.listener.onHello(message.edition);
        break;
      case "chat":
        this.listener.onChat?.(message.lines);
        break;
      case "view":
      case "patch":
        this.view = message.type === "view" ? message : patched(this.view as TableView, message);
        this.failures = 0;
        this.trouble.value = "";
        this.listener.onView(this.view);
        break;
      default:
        this.settle(message);
    }
  }

  private settle({ type, id, code, params, message }: Reply): void {
    const reason = code ? worded({ code, params }, message) : "";
    const request = this.outbox.find(id);
    if (type === "pong") {
      if (this.outbox.requests.peek().length === 0) this.trouble.value = reason;
    } else if (type === "pending") {
      this.trouble.value = request ? t("connection.not-saved", { reason }) : reason;
      if (request) setTimeout(() => this.outbox.find(id) && this.transmit(request), 1000);
    } else if (id === null) {
      this.refusal.value = this.view && code === "table.missing" ? t("table.pruned") : reason;
      this.trouble.value = "";
      for (const unsent of this.outbox.requests.peek()) this.outbox.settle(unsent.id, false);
    } else if (request) {
      this.trouble.value = "";
      if (type === "refused") this.listener.onRefusal(reason);
      const lateTap = type === "stale" && request.type !== "draft" && this.outbox.isFromBeforeReload(id);
      if (lateTap) this.listener.onRefusal(t("connection.too-late"));
      this.outbox.settle(id, type === "done");
    }
  }
}

/** Whether Clew itself answers. A proxy in front of a server that is down gives 502 or 504. */
async function serverAnswers(): Promise<boolean> {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), SILENCE_MS);
  const answer = await fetch("healthz", { cache: "no-store", signal: stop.signal }).catch(() => null);
  return answer?.status === 200 || answer?.status === 503;
}
