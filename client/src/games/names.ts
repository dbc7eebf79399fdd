// The games, by name alone. The home page needs no more than this.

export const GAME_NAMES = ["enigma", "minotaur"] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** The figure on each game's poster. */
export const MASCOTS: Record<GameName, string> = { enigma: "sphinx", minotaur: "minotaur" };
