// The words that players read, from the catalogue that the server, the terminal and paper use too.

import { IntlMessageFormat } from "intl-messageformat";
import { fetchWithRetries } from "../net/retry";
import { LANGUAGE, RIGHT_TO_LEFT, setLanguages } from "./languages";
import type { Messages } from "./messages";

export { LANGUAGE };
export type Key = keyof Messages;

/** A message as the server sends it. */
export interface Message {
  code: string;
  params?: Record<string, unknown> | null;
}

/** A list reads "A, B and C", and `{ or: [...] }` reads "A, B or C". */
export type Argument =
  string | number | boolean | Message | readonly Argument[] | { or: readonly Argument[] };

const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff\ufb1d-\ufefc]/;
/** Such as "(E12)", which a player would take for a square. */
const RULE_NUMBERS = / ?\([EMBP]\d+(, [EMBP]\d+)*\)/g;

let catalogue: Record<string, string> = {};
const compiled = new Map<string, IntlMessageFormat>();

export async function loadCatalogue(address: string): Promise<void> {
  const { messages, languages } = await (await fetchWithRetries(address, Number.POSITIVE_INFINITY)).json();
  setCatalogue(messages);
  setLanguages(languages);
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
export const listed = (items: readonly Argument[]): string => joined(items, "conjunction");

function format(key: string, params: object): string {
  const message =
    compiled.get(key) ?? new IntlMessageFormat(catalogue[key], LANGUAGE, {}, { ignoreTag: true });
  compiled.set(key, message);
  // A text goes in as an object, which a select still matches, and comes out as a part of its own.
  const values = Object.entries(params).map(([name, value]) => [
    name,
    typeof value === "number" ? value : { toString: () => plain(value) },
  ]);
  const parts = message.formatToParts(Object.fromEntries(values));
  return parts.map(({ value }) => (typeof value === "string" ? value : isolated(String(value)))).join("");
}

function plain(value: Argument): string {
  if (typeof value !== "object" || value === null) return String(value);
  if ("code" in value) return worded(value);
  return "or" in value ? joined(value.or, "disjunction") : listed(value);
}

function joined(items: readonly Argument[], type: Intl.ListFormatType): string {
  // Clew's English is British, which has no comma before "and".
  const lists = new Intl.ListFormat(LANGUAGE === "en" ? "en-GB" : LANGUAGE, { type });
  const parts = lists.formatToParts(items.map(plain));
  return parts.map(({ type, value }) => (type === "element" ? isolated(value) : value)).join("");
}

/** A name that keeps its own direction of writing, and does not disturb the sentence round it. */
function isolated(text: string): string {
  if (!RIGHT_TO_LEFT && !RIGHT_TO_LEFT_LETTER.test(text)) return text;
  // A list or a message has names that are isolated already, and it runs the way that the page does.
  const opening = !text.includes("\u2069") ? "\u2068" : RIGHT_TO_LEFT ? "\u2067" : "\u2066";
  return `${opening}${text}\u2069`;
}
