// Minotaur's screens.

import type { MinotaurView } from "../../net/protocol";
import type { GameScreens } from "../screens";
import { Designing } from "./editor/designing";
import { Ending } from "./ending";
import { onNews } from "./moments/news";
import { MoreOptions, Options, Settings } from "./options";
import { Exploring } from "./play/exploring";
import { award, ending, rules, standingOf, told } from "./told";
import { Tv } from "./tv";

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
