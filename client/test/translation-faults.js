// What can be wrong with a translated message, beside the English one.

import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

const RULE_NUMBERS = /\([EMBP]\d+(, [EMBP]\d+)*\)/g;

function* elementsOf(elements) {
  for (const element of elements) {
    yield element;
    for (const option of Object.values(element.options ?? {})) yield* elementsOf(option.value);
  }
}

function shapeOf(pattern) {
  const elements = [...elementsOf(parse(pattern, { ignoreTag: true, shouldParseSkeletons: false }))];
  const ofType = (...types) => elements.filter(({ type }) => types.includes(type));
  const distinct = (items) => [...new Set(items)].sort().join(" ");
  const branchesOf = ({ value, options }) => Object.keys(options).map((branch) => `${value}=${branch}`);
  return {
    texts: distinct(ofType(TYPE.argument, TYPE.select).map(({ value }) => value)),
    numbers: distinct(ofType(TYPE.number, TYPE.plural).map(({ value }) => value)),
    "number styles": distinct(
      ofType(TYPE.number).flatMap(({ style }) => style?.tokens?.map(({ stem }) => stem) ?? style ?? []),
    ),
    "select branches": distinct(ofType(TYPE.select).flatMap(branchesOf)),
    "rule numbers": distinct(pattern.match(RULE_NUMBERS) ?? []),
    plurals: ofType(TYPE.plural),
  };
}

/** The plural forms that a count up to 200 can take. */
function formsOf(language, type) {
  const rules = new Intl.PluralRules(language, { type });
  return new Set(Array.from({ length: 201 }, (_, count) => rules.select(count)));
}

export function faultsOf(english, translated, language) {
  const [{ plurals: _, ...wanted }, given] = [shapeOf(english), shapeOf(translated)];
  const faults = Object.keys(wanted)
    .filter((what) => wanted[what] !== given[what])
    .map((what) => `its ${what} are "${given[what]}", not "${wanted[what]}"`);
  for (const { value, options, pluralType } of given.plurals) {
    const forms = formsOf(language, pluralType);
    const named = Object.keys(options).filter((form) => form !== "other" && !form.startsWith("="));
    // With no named form, the wording is the same for every count.
    if (named.length === 0 || pluralType === "ordinal") continue;
    const lacking = [...forms].filter((form) => !(form in options || (form === "zero" && "=0" in options)));
    if (lacking.length > 0) faults.push(`the plural of ${value} lacks ${lacking.join(", ")}`);
  }
  return faults;
}
