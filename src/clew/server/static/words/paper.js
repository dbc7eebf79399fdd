// What someone reads when ordering a kit to print.

export const words = {
  game: "Game",
  /** @type {Record<string, string>} */
  holds: {
    enigma: "Six boards, riddle cards, pieces and the rules, in black and white. You need one six-sided die.",
    minotaur:
      "Sheets, a compass, tokens and the rules, in black and white. You need pencils and a four-sided die.",
  },
  /** @type {Record<string, string>} */
  fields: {
    rows: "Rows",
    pack: "Riddles",
    size: "Squares a side",
    mazes: "Ready-made mazes",
    level: "Their level",
  },
  builtIn: "Clew’s own",
  pasted: "Pasted riddles",
  paper: "Paper",
  papers: { a4: "A4", letter: "Letter" },
  download: "Download the PDF",
  printing: "Laying it out…",
};
