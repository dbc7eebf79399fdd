import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { faultsOf } from "./translation-faults.js";

const LOCALES = new URL("../../src/clew/locales/", import.meta.url);
const read = (file: string): Record<string, string> =>
  JSON.parse(readFileSync(new URL(file, LOCALES), "utf8"));
const english = read("en.json");

test.each(readdirSync(LOCALES))("%s has the branches of the English, and its own plural forms", (file) => {
  const faults = Object.entries(read(file)).flatMap(([key, text]) =>
    faultsOf(english[key], text, file.replace(".json", "")).map((fault: string) => `${key}: ${fault}`),
  );
  expect(faults).toEqual([]);
});

test.each([
  ["{name} won", "l'{name} a gagné", "fr", "its texts"],
  [
    "{you, select, true {You} other {They}}",
    "{you, select, vrai {Toi} other {Eux}}",
    "fr",
    "select branches",
  ],
  [
    "{n, plural, one {# row} other {# rows}}",
    "{n, plural, one {# ряд} other {# рядів}}",
    "uk",
    "lacks many, few",
  ],
  ["{n, number, percent}", "{n, number} %", "de", "number styles"],
])("a faulty translation of %s is found", (original, translated, language, fault) => {
  expect(faultsOf(original, translated, language).join()).toContain(fault);
});
