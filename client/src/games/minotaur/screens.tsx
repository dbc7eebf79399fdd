// Minotaur's screens.

import type { MinotaurView } from "../../net/protocol";
import type { GameScreens } from "../screens";
import { Designing } from "./editor/designing";
import { Ending } from "./ending/ending";
import { onNews } from "./moments/news";
import { MoreOptions, Options, Settings } from "./options";
import { Exploring } from "./play/exploring";
import { Tv } from "./tv/tv";
import { award, ending, rules, standingOf, told } from "./words";

export const minotaurScreens: GameScreens<MinotaurView> = {
  Play: ({ table }) =>
    table.play.maps.length > 0 ? <Exploring table={table} /> : <Designing table={table} />,
  Tv,
  Ending,
  Options,
  MoreOptions,
  Settings,
  rules,
  told,
  ending,
  standing: standingOf,
  award,
  onNews,
};
