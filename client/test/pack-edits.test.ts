import { expect, test } from "vitest";
import { afterEdits, BLANK } from "../src/pages/packs/drafts/edits";
import { cardOf, fieldsOf } from "../src/pages/packs/editor/card-fields";

const CAT = { ...BLANK, question: "chat", answer: "cat", also: ["puss"], clues: ["It purrs."] };
const EVEN = { ...BLANK, question: "Even?", answer: "4", also: ["2", "four"], choices: ["1", "2", "4"] };

test("turning leaves a side's other answers and clues behind, and a card with choices alone", () => {
  expect(afterEdits([CAT, null, EVEN], ["turn"])).toEqual([
    { ...BLANK, question: "cat", answer: "chat" },
    null,
    EVEN,
  ]);
});

test("turning back brings them back, with what was mended meanwhile", () => {
  const mended = { row: 0, card: { ...BLANK, question: "a cat", answer: "un chat" } };
  expect(afterEdits([CAT], ["turn", mended, "turn"])).toEqual([
    { ...CAT, question: "un chat", answer: "a cat" },
  ]);
});

test.each([CAT, EVEN])("a form that is not changed gives the same card", (card) => {
  expect(cardOf(fieldsOf(card))).toEqual(card);
});

test("the answer follows the ticks, and the text of the ticked choice", () => {
  const withChoices = (...choices: [string, boolean][]) =>
    cardOf({ ...fieldsOf(EVEN), also: "", choices: choices.map(([text, right]) => ({ text, right })) });
  expect(withChoices(["1", false], ["6 ", true], ["", true])).toMatchObject({
    answer: "6",
    also: [],
    choices: ["1", "6"],
  });
  expect(withChoices(["1", false], ["4", false]).answer).toBe("");
  expect(withChoices(["4", true], ["", false])).toMatchObject({ answer: "4", choices: [] });
});
