// All of Minotaur's screens, which a table fetches only when it needs them.

import "../../app";

export { minotaurPartyScreens as party } from "./party/screens";
export { minotaurScreens as classic } from "./screens";
