// The screens of a party of Enigma.

import type { EnigmaPartyView } from "../../../net/protocol";
import type { GameScreens } from "../../screens";
import { award, WayOut } from "../ending";
import { standing } from "../race/race";
import { onNews } from "./news";
import { MoreOptions, Options, Settings } from "./options";
import { Play } from "./phone/play";
import { ranking } from "./table";
import { Tv } from "./tv";
import { ending, rules, told } from "./words";

export const enigmaPartyScreens: GameScreens<EnigmaPartyView> = {
  Play,
  Tv,
  Ending: (props) => (
    <WayOut {...props} place={props.table.play.outcome?.winners[0] ?? ranking(props.table.play)[0]} />
  ),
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
