// The words that players read, from the catalogue that the server, the terminal and paper use too.

import { IntlMessageFormat } from "intl-messageformat";
import { fetchWithRetries } from "../net/retry";
import type { Messages } from "./messages";

export type Key = keyof Messages;

/** A message as the server sends it. */
export interface Message {
  code: string;
  params?: Record<string, unknown> | null;
}

/** A list reads "A, B and C", and `{ or: [...] }` reads "A, B or C". */
export type Argument =
  string | number | boolean | Message | readonly Argument[] | { or: readonly Argument[] };

export const LANGUAGE = "en";
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;
/** Such as "(E12)", which a player would take for a square. */
const RULE_NUMBERS = / \([EMBP]\d+(, [EMBP]\d+)*\)/g;

let catalogue: Record<string, string> = {};
const compiled = new Map<string, IntlMessageFormat>();

export async function loadCatalogue(address: string): Promise<void> {
  setCatalogue(await (await fetchWithRetries(address, Number.POSITIVE_INFINITY)).json());
}

export function setCatalogue(messages: Record<string, string>): void {
  catalogue = messages;
  compiled.clear();
}

/** A message in words. */
export function t<K extends Key>(key: K, ...[params]: Messages[K]): string {
  return format(key, params ?? {});
}

/** A message from the server in words, or its `english` if this page's catalogue lacks the key. */
export function worded({ code, params }: Message, english = code): string {
  return (code in catalogue ? format(code, params ?? {}) : english).replace(RULE_NUMBERS, "");
}

/** "A, B and C". */
export const listed = (items: readonly Argument[]): string => joined(items, "list.and");

function format(key: string, params: object): string {
  const message =
    compiled.get(key) ?? new IntlMessageFormat(catalogue[key], LANGUAGE, {}, { ignoreTag: true });
  compiled.set(key, message);
  const values = Object.entries(params).map(([name, value]) => [name, plain(value)]);
  return message.format(Object.fromEntries(values)) as string;
}

function plain(value: Argument): string | number {
  if (typeof value === "number") return value;
  if (typeof value !== "object" || value === null) return isolated(String(value));
  if ("code" in value) return worded(value);
  return "or" in value ? joined(value.or, "list.or") : listed(value);
}

function joined(items: readonly Argument[], lastJoint: string): string {
  const [head = "", ...rest] = items.map((item) => String(plain(item)));
  const joint = (index: number) => (index === rest.length - 1 ? lastJoint : "list.comma");
  return rest.reduce((first, second, index) => format(joint(index), { first, second }), head);
}

/** A name that keeps its own direction of writing inside a sentence. */
const isolated = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);
