// Each game's screens.

import { enigmaScreens } from "./enigma/screens";
import { minotaurScreens } from "./minotaur/screens";
import type { GameName } from "./names";
import type { GameScreens } from "./screens";

const SCREENS = { enigma: enigmaScreens, minotaur: minotaurScreens };

/** A game's screens take that game's own views, which is all that its table sends. */
export const screensOf = (game: GameName): GameScreens => SCREENS[game] as unknown as GameScreens;
