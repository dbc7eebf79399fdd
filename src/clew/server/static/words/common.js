// What players read outside the games themselves.

/** A name that keeps its own direction of writing inside a sentence. @param {string} name */
export const isolated = (name) => (/[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name);

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {string[]} things */
export const listed = (things) => new Intl.ListFormat("en-GB").format(things);

/** @param {number} chance */
export const percent = (chance) => `${Math.round(chance * 100)}%`;

/** A message without the number of its rule, which a player would take for a square. @param {string} message */
export const plainly = (message) => message.replace(/ \([EMB]\d+(, [EMB]\d+)*\)/g, "");

export const words = {
  close: "Close",
  cancel: "Cancel",
  you: "You",
  yourName: "Your name",
  nameless: "Player",
  copied: "Copied.",
  copyByHand: "The text is selected. Copy it from there.",
  away: "away",
  yourTurn: "Your turn",
  turnOf: (/** @type {string} */ name) => `${name}’s turn`,
  die: (/** @type {number} */ face) => (face ? `The die shows ${face}` : "Rolling"),
  tooLarge: "That file is far too large.",
  unreachable: "Clew cannot be reached. Check your connection, and that it is still running.",
  /** @type {Record<string, string>} */
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  /** @type {Record<string, {name: string, players: string, pitch: string}>} */
  games: {
    enigma: {
      name: "Enigma",
      players: "2 to 12 players",
      pitch:
        "Your maze has no way out. Solve a riddle, take someone else’s board, and carry on from the same square.",
    },
    minotaur: {
      name: "Minotaur",
      players: "2 players",
      pitch: "Draw a maze in secret. Then feel your way through theirs, past the minotaurs, to the treasure.",
    },
  },
  preferences: {
    title: "Look and sound",
    theme: "Theme",
    themes: { auto: "Automatic", light: "Light", dark: "Dark" },
    sound: "Sound",
    plain: "Minotaur as a plain notebook",
  },
  home: {
    tagline: "Two maze games for friends",
    quick: "Play a bot now",
    friends: "Play with friends",
    learn: "New? Learn it in two minutes",
    own: "Your games",
    older: "More games",
    /** @type {Record<string, string>} */
    stages: { lobby: "not started", playing: "waiting for others" },
    invited: "Invited to a table?",
    code: "Table code",
    join: "Join",
    daily: "Today’s maze",
    editor: "Maze editor",
    paper: "Play on paper",
    review: "Open a game record",
    credit: "Clew is unofficial. All New Enigma is by Drumond Park, and Minotaur is by Karl.",
  },
};
