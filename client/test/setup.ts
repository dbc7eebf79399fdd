// As much of a browser as the units under test need.

import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { setCatalogue } from "../src/i18n/words";

export function loadEnglish(): void {
  setCatalogue(JSON.parse(readFileSync(new URL("../../src/clew/locales/en.json", import.meta.url), "utf8")));
}

/** An empty storage under one of the browser's names. */
export function stubStorage(area: "localStorage" | "sessionStorage"): Map<string, string> {
  const items = new Map<string, string>();
  vi.stubGlobal(area, {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  });
  return items;
}
