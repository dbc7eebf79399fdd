// The screens of a party of Enigma.

import type { EnigmaPartyView } from "../../../net/protocol";
import type { GameScreens } from "../../screens";
import { enigmaScreens } from "../screens";

export const enigmaPartyScreens = enigmaScreens as unknown as GameScreens<EnigmaPartyView>;
