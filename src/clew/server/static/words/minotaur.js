// What players read in Minotaur.

import { counted } from "./common.js";

export const words = {
  rules: [
    "Each of you secretly draws a maze for the other, with a start, a treasure and up to four minotaurs.",
    "Then you explore blind. Roll, and take that many steps. Each square you enter shows you its walls.",
    "A minotaur stops you, and you fight by rolling again. On a 1 you get by for good. On 2, 3 or 4 you are knocked back that far along your red thread.",
    "Your tenth knock-back loses the game, so a way round is worth looking for.",
    "In a race, the first to the treasure wins. In a tally, each goes at their own pace and fewer turns wins.",
  ],
  /** @type {Record<string, string>} */
  directions: { N: "north", E: "east", S: "south", W: "west" },
  inMaze: (/** @type {string} */ designer) => `you are in ${designer}’s maze`,
  map: (/** @type {string} */ name, /** @type {string} */ square, /** @type {string} */ open) =>
    `${name}’s map. On ${square}, open to the ${open}.`,
  compass: "Compass",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  step: (/** @type {string} */ direction) => `Step ${direction}`,
  turn: (/** @type {number} */ turn, /** @type {number | null} */ limit) =>
    `round ${turn}${limit ? ` of ${limit}` : ""}`,
  roll: "Roll",
  toRoll: (/** @type {string} */ name, /** @type {boolean} */ pencil) =>
    `${name ? `${name}, roll` : "Roll"}${pencil ? ", and draw what the compass shows." : " to explore."}`,
  ownMap: "Pencil rule: you draw the map yourself",
  stepsLeft: (/** @type {number} */ steps) => `${counted(steps, "step")} left.`,
  minotaur: "A minotaur!",
  fight: "Fight",
  odds: (/** @type {number} */ left) =>
    `1 in 4 gets by. ${left === 1 ? "One more knock-back and you are out." : `${left} more knock-backs and you are out.`}`,
  exploring: (/** @type {string} */ name) => `${name} is exploring.`,
  fighting: (/** @type {string} */ name) => `${name} has met a minotaur.`,
  knockbacks: (/** @type {number} */ count, /** @type {number} */ limit, yours = false) =>
    `${yours ? "Your knock-backs" : "Knocked back"}: ${count}/${limit}`,
  inYours: (/** @type {string} */ name) => `${name}, in your maze`,
  yourMap: "your map",
  mapOf: (/** @type {string} */ name) => `${name}’s map`,
  onlyYou: (/** @type {string} */ name) => `Only you see what ${name} has not found.`,
  shortest: (/** @type {number} */ steps) =>
    `The gold line is the shortest route: ${counted(steps, "step")}.`,
  turnsTaken: (/** @type {number} */ turns) => counted(turns, "turn"),
  /** @type {Record<string, string>} */
  blows: { "got-by": "Got by!", "knocked-back": "Knocked back!" },
  guide: {
    roll: "Treasure is hidden in this maze, and you can see only your own square. Roll to see how many steps you get.",
    step: "Step through an open side: tap the compass or the map. Each square shows you its walls.",
    explore: "Keep exploring. Your red thread marks the way back, and you may double back along it.",
    fight: "A minotaur stops you, and you must fight. Only a 1 gets by.",
    knockedBack:
      "It threw you back along your thread. Ten of those lose the game. Try again, or look for a way round.",
    passed: "That minotaur will never stop you again. The treasure lies beyond.",
    over: "That is exploring. In a full game you first draw a maze for a friend, and race through each other’s.",
  },
  readOut: {
    compass: "Read the compass",
    sides: { wall: "wall", open: "open", seen: "explored", unseen: "unexplored", minotaur: "minotaur" },
  },
  design: {
    title: (/** @type {string} */ name) => `Draw a maze for ${name}`,
    handOver: (/** @type {string} */ name) => `Pass the device to ${name}.`,
    lookAway: (/** @type {string} */ name) => `${name}, look away: this maze is for you.`,
    uncover: (/** @type {string} */ name) => `I am ${name}`,
    handIn: "Hand it in",
    handedIn: "Your maze is handed in",
    drawing: "Mazes are being drawn",
    waiting: (/** @type {string} */ names) => `Waiting for ${names} to finish drawing.`,
    yours: "Your maze",
  },
  lobby: {
    mode: "How to win",
    /** @type {[string, string][]} */
    modes: [
      ["race", "Race"],
      ["tally", "Tally"],
    ],
    /** @type {Record<string, string>} */
    explained: {
      race: "Take turns. The first to the treasure wins.",
      tally: "Each goes at their own pace, and fewer turns wins. You can also run a maze alone.",
    },
    minutes: (/** @type {number} */ minutes) => `About ${minutes} minutes.`,
    dealt: "Clew draws both mazes",
    width: "Squares across",
    height: "Squares down",
    most_minotaurs: "Most minotaurs",
    knockback_limit: "Knock-backs that lose",
    turn_limit: "Turn limit",
    none: "None",
    /** @type {Record<string, string>} */
    switches: {
      free_design: "Any maze with two routes will do",
      treasure_shown: "The treasure shows from the start",
      minotaurs_stay: "Minotaurs fight every time",
      pencil: "Pencil: draw your own map from the compass",
      survivor_must_finish: "After a knock-out, the other must still finish",
    },
  },
  /** Why a game ended. @type {Record<string, (winner: string, loser: string, turns: number[]) => string>} */
  endings: {
    treasure: (winner, _, turns) => `${winner} reached the treasure in ${counted(turns[0], "turn")}.`,
    "knocked-out": (_, loser) => `${loser} got knocked out by the minotaurs.`,
    "out-of-turns": (_, loser) => `${loser} ran out of turns.`,
    "only-finisher": (winner) => `${winner} alone reached the treasure.`,
    "fewer-turns": (winner, _, turns) => `${winner} took ${counted(turns[0], "turn")}, against ${turns[1]}.`,
    "equal-turns": (_, __, turns) => `Both took ${counted(turns[0], "turn")}.`,
    "nobody-finished": () => "The treasure was never reached.",
  },
  /** @type {Record<string, (who: string, details: any) => string>} */
  story: {
    designed: (who) => `${who} handed in a maze.`,
    walked: (who, { roll, to }) => `${who} rolled ${roll} and walked to ${to}.`,
    met: (who, { at }) => `${who} met a minotaur on ${at}.`,
    "got-by": (who) => `${who} rolled 1 and got by the minotaur.`,
    "knocked-back": (who, { roll, to }) => `${who} rolled ${roll} and got knocked back to ${to}.`,
    finished: (who, { turns }) => `${who} found the treasure in ${counted(turns, "turn")}.`,
    "knocked-out": (who) => `${who} got knocked out.`,
    "out-of-turns": (who) => `${who} ran out of turns.`,
    resigned: (who) => `${who} resigned.`,
  },
};
