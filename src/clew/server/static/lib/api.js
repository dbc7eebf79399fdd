// Asking the server over HTTP. Addresses are relative, so they follow any proxy.

import { words } from "../words/common.js";

/** Far past what any route takes. Sending such a file would only keep its owner waiting for the refusal. */
const LARGEST_FILE = 50_000_000;

/**
 * The server's answer, or an error in words for a player.
 * @param {string} path
 * @param {object} [body] Makes it a POST. A file is sent as it is, and anything else as JSON.
 * @returns {Promise<any>}
 */
export async function api(path, body) {
  const options = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  if (body instanceof Blob && body.size > LARGEST_FILE) throw new Error(words.tooLarge);
  const response = await fetch(`api/${path}`, options).catch(() => null);
  const data = await response?.json().catch(() => null);
  if (!response?.ok || !data) throw new Error(data?.error ?? words.unreachable);
  return data;
}

/** Saves a file that the server makes, or fails with its reason. @param {string} path @param {string} name */
export async function download(path, name) {
  const response = await fetch(`api/${path}`).catch(() => null);
  if (!response?.ok) throw new Error((await response?.json().catch(() => null))?.error ?? words.unreachable);
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(await response.blob()),
    download: name,
  }).click();
}

/** An id for a request. `crypto.randomUUID` does not exist over plain HTTP. */
export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");
}
