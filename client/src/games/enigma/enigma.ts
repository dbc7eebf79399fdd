// All of Enigma's screens, which a table fetches only when it needs them.

import "../../app";

export { enigmaPartyScreens as party } from "./party/screens";
export { enigmaScreens as classic } from "./screens";
