// The screens of a party of Minotaur.

import type { MinotaurPartyView } from "../../../net/protocol";
import type { GameScreens } from "../../screens";
import { minotaurScreens } from "../screens";

export const minotaurPartyScreens = minotaurScreens as unknown as GameScreens<MinotaurPartyView>;
