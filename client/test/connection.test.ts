import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "../src/net/connection";
import { loadEnglish, stubStorage } from "./setup";

let sockets: FakeSocket[];
let serverIsUp: boolean;

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent: { type: string; id: string }[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;
  constructor(readonly url: string) {
    sockets.push(this);
  }
  send = (text: string) => this.sent.push(JSON.parse(text));
  close = () => {
    this.readyState = 3;
  };
  opens() {
    this.readyState = 1;
    this.onopen?.();
    return this;
  }
  says = (message: object) => this.onmessage?.({ data: JSON.stringify(message) });
}

const latest = () => sockets[sockets.length - 1];

function connect() {
  const listener = { onView: vi.fn(), onRefusal: vi.fn(), onHello: vi.fn() };
  return { connection: new Connection("api/tables/KTRW/socket?patches", listener), listener };
}

beforeEach(() => {
  sockets = [];
  serverIsUp = true;
  loadEnglish();
  stubStorage("sessionStorage");
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { href: "https://games.example/clew/KTRW" });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("fetch", async () => ({ status: serverIsUp ? 200 : 502 }));
});

afterEach(() => {
  vi.clearAllTimers();
});

test("the socket follows the page's scheme and sub-path", () => {
  connect();
  expect(latest().url).toBe("wss://games.example/clew/api/tables/KTRW/socket?patches");
});

test("a request is sent again under the same id until it is settled", async () => {
  const { connection } = connect();
  const first = latest().opens();
  const done = connection.send({ type: "start" });
  first.onclose?.();
  await vi.advanceTimersByTimeAsync(300);
  expect(latest().opens().sent).toEqual(first.sent);
  latest().says({ type: "done", id: first.sent[0].id });
  expect(await done).toBe(true);
  expect(connection.outbox.requests.value).toEqual([]);
});

test("the same request twice goes once", async () => {
  const { connection } = connect();
  latest().opens();
  connection.send({ type: "bot", level: "easy" });
  expect(await connection.send({ type: "bot", level: "easy" })).toBe(false);
  expect(latest().sent).toHaveLength(1);
});

test("a request outlasts a reload, and the player is told if it came too late", () => {
  connect().connection.send({ type: "stop" });
  const { listener } = connect();
  const [{ id, type }] = latest().opens().sent;
  latest().says({ type: "stale", id, code: "table.moved-on" });
  expect(type).toBe("stop");
  expect(listener.onRefusal).toHaveBeenCalledWith(expect.stringContaining("too late"));
});

test("a refusal is worded from its code, and the second half of a double tap is not worded at all", async () => {
  const { connection, listener } = connect();
  const socket = latest().opens();
  const answers = [connection.send({ type: "sit", name: "x" }), connection.send({ type: "start" })];
  socket.says({ type: "refused", id: socket.sent[0].id, code: "name.too-long", params: { most: 20 } });
  socket.says({ type: "stale", id: socket.sent[1].id, code: "table.moved-on" });
  expect(await Promise.all(answers)).toEqual([false, false]);
  expect(listener.onRefusal.mock.calls).toEqual([["A name can have at most 20 characters."]]);
});

test("a pending request is shown as trouble and tried again", async () => {
  const { connection } = connect();
  const socket = latest().opens();
  connection.send({ type: "start" });
  socket.says({ type: "pending", id: socket.sent[0].id, code: "unheard.of", message: "The disk is full." });
  await vi.advanceTimersByTimeAsync(1000);
  expect(connection.trouble.value).toContain("The disk is full.");
  expect(socket.sent[1]).toEqual(socket.sent[0]);
});

test("no socket is tried while the server is down, so Firefox has no failures to count", async () => {
  const { connection } = connect();
  serverIsUp = false;
  latest().opens().onclose?.();
  await vi.advanceTimersByTimeAsync(60_000);
  expect([sockets.length, connection.trouble.value]).toEqual([1, "Connection lost. Trying again…"]);
  serverIsUp = true;
  await vi.advanceTimersByTimeAsync(2000);
  expect(sockets).toHaveLength(2);
});

test("a handshake that hangs while HTTP works is called blocked", async () => {
  const { connection } = connect();
  await vi.advanceTimersByTimeAsync(16_000);
  expect(connection.trouble.value).toContain("blocked");
});

test("a socket that falls silent is replaced", async () => {
  connect();
  latest().opens().says({ type: "hello" });
  await vi.advanceTimersByTimeAsync(13_000);
  expect(sockets).toHaveLength(2);
});

test("a table that is refused is not tried again", async () => {
  const { connection } = connect();
  latest().opens().says({ type: "refused", id: null, code: "table.missing" });
  latest().onclose?.();
  await vi.advanceTimersByTimeAsync(30_000);
  expect([sockets.length, connection.refusal.value]).toEqual([1, expect.stringContaining("No table")]);
});
