// Each game's screens.

import type { Table } from "../pages/table/table";
import { enigmaPartyScreens } from "./enigma/party/screens";
import { enigmaScreens } from "./enigma/screens";
import { minotaurPartyScreens } from "./minotaur/party/screens";
import { minotaurScreens } from "./minotaur/screens";
import type { GameScreens } from "./screens";

const CLASSIC = { enigma: enigmaScreens, minotaur: minotaurScreens };
const PARTY = { enigma: enigmaPartyScreens, minotaur: minotaurPartyScreens };

/** A game's screens take that game's own views, which is all that its table sends. */
export const screensOf = (table: Table): GameScreens =>
  (table.party ? PARTY : CLASSIC)[table.game] as unknown as GameScreens;
