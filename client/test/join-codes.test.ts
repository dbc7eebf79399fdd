import { expect, test } from "vitest";
import { joinCodeIn } from "../src/net/join-codes";

test.each([
  ["ktrw cdfh–jkmn-prtv ", "ktrwcdfhjkmnprtv"],
  ["KTRW-CDFH-JKMN-PRT", "KTRWCDFHJKMNPRT"],
  ["https://old.example/clew/me#KTRW-CDFH\n\nA recovery link brings…", "KTRW-CDFH"],
  ["KTRW", ""],
  ["KTRW-CDFH-JKMN", ""],
  ["https://clew.example/KTRW?key=0123456789ab#top", ""],
])("the device code in %j is %j", (typed, code) => {
  expect(joinCodeIn(typed)).toBe(code);
});
