import { expect, test } from "vitest";
import { readPreferences } from "../src/themes/preferences";
import { stubStorage } from "./setup";

test.each([
  ["auto", "night"],
  ["dark", "night"],
  ["light", "notebook"],
])("the theme %s of release 1.0 becomes %s, with its sound and its plain Minotaur", (before, theme) => {
  stubStorage("localStorage").set(
    "clew:preferences",
    JSON.stringify({ theme: before, sound: true, plain: true }),
  );
  expect(readPreferences()).toMatchObject({ theme, sound: true, plain: true, music: false });
});

test("a new browser is silent, at the night table", () => {
  stubStorage("localStorage");
  expect(readPreferences()).toMatchObject({ theme: "night", sound: false, music: false });
});
