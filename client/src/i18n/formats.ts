// Numbers and dates in the page's language.

import { LANGUAGE } from "./words";

export const number = (value: number, digits = 0): string =>
  value.toLocaleString(LANGUAGE, { maximumFractionDigits: digits });

export const percent = (chance: number): string => chance.toLocaleString(LANGUAGE, { style: "percent" });

/** A time that the server gives in seconds since 1970. */
export const dateAndTime = (seconds: number): string =>
  new Date(1000 * seconds).toLocaleString(LANGUAGE, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
