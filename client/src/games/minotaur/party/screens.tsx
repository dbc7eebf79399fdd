// The screens of a party of Minotaur.

import type { MinotaurPartyView } from "../../../net/protocol";
import type { GameScreens } from "../../screens";
import { Settings } from "../options";
import { Ending } from "./ending";
import { onNews } from "./news";
import { MoreOptions, Options } from "./options";
import { Draw, DrawTv } from "./steps/draw";
import { Heat, HeatTv } from "./steps/heat";
import { Ready, ReadyTv } from "./steps/ready";
import { Replay, ReplayTv } from "./steps/replay";
import type { PartyTable } from "./table";
import { award, ending, rules, standing, told } from "./words";

/** Shows the screen of the step that the party is in. Each heat's begins afresh. */
const byStep =
  (screens: Record<MinotaurPartyView["stage"], typeof Draw>) =>
  ({ table }: { table: PartyTable }) => {
    const Screen = screens[table.play.stage];
    return <Screen key={table.play.heat} table={table} />;
  };

export const minotaurPartyScreens: GameScreens<MinotaurPartyView> = {
  Play: byStep({ draw: Draw, ready: Ready, heat: Heat, replay: Replay }),
  Tv: byStep({ draw: DrawTv, ready: ReadyTv, heat: HeatTv, replay: ReplayTv }),
  Ending,
  Options,
  MoreOptions,
  Settings,
  rules,
  told,
  ending,
  standing,
  award,
  onNews,
};
