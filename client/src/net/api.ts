// Asking the server over HTTP. Addresses are relative, so they follow any proxy.

import { t, worded } from "../i18n/words";
import { fetchWithRetries } from "./retry";

/** Far past what any route takes. Sending such a file would only keep its owner waiting for the refusal. */
const LARGEST_FILE = 50_000_000;

/** An error whose message is for a player. A `Button` or a form shows it by itself. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code = "",
  ) {
    super(message);
  }
}

/** The server's answer. A `body` makes it a POST: a file is sent as it is, and anything else as JSON. */
export async function api<T>(path: string, body?: object): Promise<T> {
  const answer = await (await accepted(path, body)).json().catch(() => null);
  if (answer === null) throw unreachable();
  return answer;
}

/** Saves a file that the server makes. */
export async function download(path: string, name: string): Promise<void> {
  saveFile(await (await accepted(path)).blob(), name);
}

export function saveFile(file: Blob, name: string): void {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
}

/** An id for a request. `crypto.randomUUID` does not exist over plain HTTP. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

async function accepted(path: string, body?: object): Promise<Response> {
  if (body instanceof Blob && body.size > LARGEST_FILE) throw new Refusal(t("ui.file-too-large"));
  const sending = body
    ? fetch(`api/${path}`, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) })
    : fetchWithRetries(`api/${path}`);
  const response = await sending.catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  throw refusal?.code ? new Refusal(worded(refusal, refusal.error), refusal.code) : unreachable();
}

const unreachable = () => new Refusal(t("ui.unreachable"), "ui.unreachable");
