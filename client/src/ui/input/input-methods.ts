// Typing with an input method, as for Chinese and Japanese, where Enter also chooses a word.

/** What Safari reports for that Enter, which it sends after the word is finished. */
const HANDLED_BY_INPUT_METHOD = 229;

/** The Enter that chooses a word sends no form. */
export function respectInputMethods(): void {
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === HANDLED_BY_INPUT_METHOD)) {
      event.preventDefault();
    }
  });
}
