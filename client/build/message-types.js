// Writes each message's arguments as a type, so that the type checker finds a wrong key or argument.

import { readFileSync, writeFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

function argumentsIn(elements, found = new Map()) {
  for (const element of elements) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    const numeric = element.type === TYPE.number || element.type === TYPE.plural;
    if (numeric || !found.has(element.value)) found.set(element.value, numeric ? "number" : "Argument");
    for (const option of Object.values(element.options ?? {})) argumentsIn(option.value, found);
  }
  return found;
}

export function writeMessageTypes(catalogue, output) {
  const lines = Object.entries(JSON.parse(readFileSync(catalogue, "utf8"))).map(([key, pattern]) => {
    const found = [...argumentsIn(parse(pattern, { ignoreTag: true }))];
    const fields = found.map(([name, type]) => `${name}: ${type}`).join("; ");
    return `  "${key}": ${fields ? `[params: { ${fields} }]` : "[params?: object]"};`;
  });
  const head = 'import type { Argument } from "./words";\n\nexport interface Messages {';
  writeFileSync(output, `${head}\n${lines.join("\n")}\n}\n`);
}
