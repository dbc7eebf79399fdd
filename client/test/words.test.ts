import { expect, test } from "vitest";
import { t, worded } from "../src/i18n/words";
import { loadEnglish } from "./setup";

loadEnglish();

test("a refusal's lists and inner messages read as they do on the server", () => {
  const problem = { code: "game.not-on-offer", params: { verbs: { or: ["ask", "roll", "stay"] } } };
  expect(worded({ code: "record.event", params: { number: 1200, text: "0 x", problem } })).toBe(
    "Event 1,200 ('0 x'): That is not one of your choices. You can ask, roll or stay.",
  );
});

test("the number of a rule is left out, since a player would take it for a square", () => {
  expect(worded({ code: "game.may-not-resign" })).not.toContain("B1");
});

test("a name is never taken for a pattern or for markup, and keeps its own direction", () => {
  expect(t("lobby.joined", { name: "<b>{x}</b>" })).toBe("<b>{x}</b> has joined.");
  expect(t("lobby.joined", { name: "مريم" })).toBe("\u2068مريم\u2069 has joined.");
});
