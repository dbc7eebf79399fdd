// What players read in Enigma.

import { counted, percent } from "./common.js";

export const words = {
  rules: [
    "Be the first out of the far door. No board has a way through on its own, so you will need other people’s.",
    "On your turn, either roll or ask for a riddle.",
    "Roll, and move that far along your track, either way. A dead end stops you.",
    "Solve a riddle, and swap boards with anyone, like it or not. Every piece stays on its square, so you are on a new track. Then roll.",
    "Stuck on the riddle? Take one clue. You can still swap, but you do not roll until your next turn.",
    "To go out, roll more than the steps to the last square.",
    "With seven or more, pairs share a board and start from opposite ends. You may pass your partner, but not land on them.",
  ],
  out: "OUT",
  spare: "spare",
  yourBoard: (/** @type {string} */ board) => `your board is ${board}`,
  boardOf: (/** @type {string} */ name, /** @type {string} */ board) => `${name}’s board is ${board}`,
  board: (/** @type {string} */ board, /** @type {string} */ track) =>
    `${board}. The track here is ${track}.`,
  peeking: (/** @type {string} */ board, /** @type {string} */ own) => `Looking at ${board} · back to ${own}`,
  others: (/** @type {string} */ square) => `Where ${square} leads on the other boards`,
  gains: (/** @type {number} */ rows) => `+${counted(rows, "row")}`,
  leadsOut: "leads out!",
  noGain: "no further",
  race: "The race",
  rowsToGo: (/** @type {number} */ rows) => (rows ? `${counted(rows, "row")} to go` : "on the last row"),
  isOut: "out!",
  turn: {
    choose: "Roll, or solve a riddle to swap boards.",
    chooseDown: "Your way out is at the bottom ↓ Roll, or solve a riddle.",
    next: "You are next",
    stuck: "This track gets you no further. Try a riddle.",
    roll: "Roll",
    ask: "Ask for a riddle",
    nowRoll: "Now roll.",
    land: "Tap where to land.",
    moveTo: (/** @type {string} */ square) => (square === "out" ? "Go out!" : `Go to ${square}`),
    blocked: "There is nowhere to go.",
    stay: "Stay",
    solved: "Solved! Tap a board to take.",
    afterClue: "You had a clue, so you roll next turn.",
    take: (/** @type {string} */ board) => `Take ${board}`,
    keep: (/** @type {string} */ board) => `Keep ${board}`,
    /** @type {Record<string, (name: string) => string>} */
    watching: {
      choose: (name) => `${name} is choosing: roll or riddle?`,
      riddle: (name) => `${name} is thinking.`,
      swap: (name) => `${name} solved a riddle, and may take any board.`,
      roll: (name) => `${name} is about to roll.`,
      move: (name) => `${name} is moving.`,
    },
  },
  riddle: {
    yours: "Your riddle",
    of: (/** @type {string} */ name) => `${name}’s riddle`,
    youRead: "you are reading",
    reads: (/** @type {string} */ name) => `${name} is reading`,
    answerField: "Your answer",
    guess: "Guess",
    say: "Said it aloud",
    readOut: "Read it out, and keep the answer to yourself.",
    heard: "I heard the right answer",
    refused: "That is not the answer on the card.",
    askClue: "Clue",
    giveUp: "Give up",
    cost: "One guess. With a clue you still swap, but roll next turn.",
    clue: (/** @type {string} */ clue) => (clue ? `Clue: ${clue}` : "The clue was said aloud."),
    clueOwed: (/** @type {string} */ name) => `${name} is thinking of a clue…`,
    clueWanted: (/** @type {string} */ name) => `${name} wants a clue. You may want one back.`,
    clueField: "Make one up",
    give: "Give",
    saidClue: "I said it aloud",
    answer: (/** @type {string} */ answer) => `Answer: ${answer}`,
    also: (/** @type {string} */ others) => `Also right: ${others}`,
    uncover: (/** @type {string} */ name) => `${name} only: uncover the answer`,
    cover: "Cover the answer",
    guessed: (/** @type {string} */ name, /** @type {string} */ guess) =>
      guess ? `${name} guessed “${guess}”.` : `${name} answered aloud.`,
    deciding: (/** @type {string} */ name) => `${name} has the last word.`,
    right: "Right",
    wrong: "Wrong",
    claim: "Mine is right too",
    accept: "Fair enough",
  },
  lobby: {
    length: "Length",
    /** @type {[number, string][]} */
    lengths: [
      [9, "Short"],
      [13, "Standard"],
      [17, "Long"],
    ],
    minutes: (/** @type {number} */ minutes) => `About ${minutes} minutes with these players.`,
    goShort: "With a crowd, short boards keep it lively.",
    rows: "Rows",
    hints: "Allow hints",
    fresh: "Fresh boards",
    cutting: "Cutting boards…",
    file: "Open a board file",
    usual: "Clew’s boards",
    pick: "Pick a board, or leave it to chance",
    pickFor: "Picking for",
    free: "free",
    pairs: "With seven or more, each two seats share a board and start from opposite ends.",
    skill: "Bots solve riddles",
    byLevel: "By their level",
    solves: (/** @type {Record<string, number>} */ chance) =>
      `Bots draw no card. They solve by chance: easy ${percent(chance.easy)}, medium ${percent(chance.medium)}, hard ${percent(chance.hard)}.`,
    allSolve: (/** @type {number} */ chance) =>
      `Bots draw no card. They solve by chance, ${percent(chance)} of the time.`,
  },
  theft: {
    took: (/** @type {string} */ name, /** @type {string} */ board) => `${name} took ${board}!`,
    partner: (/** @type {string} */ name, /** @type {string} */ board) =>
      `Your partner ${name} swapped ${board} away!`,
    now: (/** @type {string} */ name, /** @type {string} */ board) =>
      `${name ? `${name} is` : "You are"} on ${board} now.`,
  },
  side: {
    title: "Side score",
    field: "Your own guess",
    lock: "Lock it in",
    how: "Just for fun: nobody sees it, and it does not touch the race.",
    locked: "Your guess is locked in.",
    score: (/** @type {number} */ right, /** @type {number} */ tried) => `${right} of ${tried} right`,
  },
  guide: {
    roll: "You want the door at the top. Your piece can move only along its lit track, so roll and see how far it goes.",
    move: "Move that many squares along the track. A dead end stops you early.",
    waiting: "Now the bot plays, on its own board. It wants the same door.",
    stuck:
      "A dead end. But on another board, this same square leads on. Solve a riddle, and you may take that board.",
    riddle: "Type one guess. A clue helps, but costs you this turn’s roll.",
    missed: "Not that one. In a game with friends, the reader would have the last word.",
    swap: "Tap each small board to see where your square leads there. Take the one that leads out, whoever has it.",
    leadsOut: "This track leads out! Roll.",
    goOut: "To go out, roll more than the steps to the last square.",
    over: "That is the whole game. With friends, they can take your board too.",
  },
  readOut: {
    own: "Read my track",
    others: "Read the other boards",
    race: "Read the race",
    place: (/** @type {string} */ square, /** @type {string} */ goal) =>
      `You are on ${square}, heading for ${goal}.`,
    track: (/** @type {string} */ board, /** @type {string[]} */ squares, /** @type {string} */ prospect) =>
      `${board}, ${prospect}: ${squares.join(", ")}.`,
  },
  hint: {
    ask: "Hint",
    best: (/** @type {string} */ choice) => `Best: ${choice}.`,
    route: (/** @type {string[]} */ legs) => `The way out: ${legs.join(", then ")}.`,
    leg: (/** @type {string} */ board, /** @type {string} */ square) => `${board} to ${square}`,
  },
  /** A choice, as something to do. @type {Record<string, (value: string) => string>} */
  choices: {
    roll: () => "roll",
    ask: () => "ask for a riddle",
    move: (square) => (square === "out" ? "go out" : `go to ${square}`),
    stay: () => "stay",
    swap: (board) => `take ${board}`,
    keep: () => "keep the board",
    clue: () => "take a clue",
  },
  /** A figure of the solver's. @type {Record<string, (value: number) => string>} */
  figure: {
    chance: (value) => `${(value * 100).toFixed(1)}% to win`,
    turns: (value) => `${value.toFixed(1)} turns to go`,
  },
  assuming: (/** @type {number} */ solve, withClue = 0) =>
    `The figures assume best play by people who solve ${percent(solve)} of riddles${withClue ? `, and ${percent(withClue)} of the rest with a clue` : ""}.`,
  wonBy: (/** @type {string} */ name) => `${name} got out first.`,
  story: {
    move: (/** @type {string} */ who, /** @type {number} */ roll, /** @type {string} */ to) =>
      `${who} rolled ${roll} and ${to === "out" ? "went out" : `moved to ${to}`}.`,
    stay: (/** @type {string} */ who, /** @type {number} */ roll) =>
      `${who} rolled ${roll} and could not move.`,
    clue: (/** @type {string} */ who) => `${who} asked for a clue.`,
    keep: (/** @type {string} */ who, /** @type {string} */ board) => `${who} kept ${board}.`,
    swap: (/** @type {string} */ who, /** @type {string} */ board, /** @type {string} */ from) =>
      from ? `${who} took ${board} from ${from}.` : `${who} took the spare, ${board}.`,
    right: (/** @type {string} */ who) => `${who} solved a riddle.`,
    wrong: (/** @type {string} */ who, /** @type {string} */ guess) =>
      guess ? `${who} missed with “${guess}”.` : `${who} missed a riddle.`,
    loosely: (/** @type {string} */ who, /** @type {string} */ guess, /** @type {string} */ match) =>
      `${who} solved it with “${guess}”${{ typo: ", taken as a typo", synonym: ", taken as a synonym", gist: ", which has the gist" }[match] ?? ""}.`,
    gaveUp: (/** @type {string} */ who) => `${who} gave up.`,
    claim: (/** @type {string} */ who, /** @type {string} */ guess) =>
      `${who} claimed “${guess}”, which Clew had refused.`,
    allowed: (/** @type {string} */ who, /** @type {string} */ guess) =>
      `${who} guessed “${guess}”, and the reader allowed it.`,
    answer: (/** @type {string} */ answer) => `The answer was “${answer}”.`,
    resign: (/** @type {string} */ who) => `${who} resigned.`,
    you: "you",
  },
};
