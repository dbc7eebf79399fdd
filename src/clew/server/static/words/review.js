// What players read in a review.

export const words = {
  title: "Review",
  open: "Open a game record",
  invitation: "Choose a record that you downloaded from Clew, and step through the game.",
  working: "Working through the game…",
  seat: (/** @type {number} */ seat) => `Player ${seat + 1}`,
  step: "Step",
  position: (/** @type {number} */ step, /** @type {number} */ steps) => `Step ${step} of ${steps}`,
  start: "The game begins.",
  wins: (/** @type {string} */ name) => `${name} wins.`,
  first: "To the start",
  back: "Back",
  forward: "Forward",
  last: "To the end",
  play: "Play",
  pause: "Pause",
  download: "Download the record",
  table: "Back to the table",
  dice: "Every roll",
  counts: (/** @type {number[]} */ counts) =>
    counts.map((count, face) => `${face + 1}s: ${count}`).join(" · "),
  fights: "Fights",
  enigma: {
    /** @type {Record<string, (value: any) => string>} */
    events: {
      roll: (face) => `rolls ${face}`,
      move: (square) => (square === "out" ? "goes out" : `moves to ${square}`),
      stay: () => "cannot move",
      ask: () => "asks for a riddle",
      clue: () => "takes a clue",
      right: () => "solves it",
      wrong: () => "misses it",
      swap: (board) => `takes ${board}`,
      keep: () => "keeps the board",
      resign: () => "resigns",
    },
    /** @type {Record<string, string>} */
    chart: { chance: "The chance of winning", turns: "Expected turns to go" },
    /** An amount that luck or a choice was worth. @type {Record<string, (amount: number) => string>} */
    amount: {
      chance: (amount) => `${(amount * 100).toFixed(1)} points`,
      turns: (amount) => `${amount.toFixed(1)} turns`,
    },
    account: (/** @type {boolean} */ lucky, /** @type {string} */ luck, /** @type {string} */ choices) =>
      `Dice and riddles ${lucky ? "gave" : "took"} ${luck}. Choices cost ${choices}.`,
    gift: (/** @type {string} */ amount) => ` The other’s choices gave ${amount}.`,
    costliest: "The costliest choices",
    flawless: "Nobody made a choice that cost anything.",
    mistake: (
      /** @type {string} */ name,
      /** @type {string} */ chosen,
      /** @type {string} */ better,
      /** @type {string} */ cost,
    ) => `${name} chose to ${chosen}. It was better to ${better}, by ${cost}.`,
  },
  minotaur: {
    /** @type {Record<string, (value: any) => string>} */
    events: {
      roll: (face) => `rolls ${face}`,
      step: (direction) => `steps ${direction}`,
      fight: (face) => `fights, and rolls ${face}`,
      resign: () => "resigns",
    },
  },
};
