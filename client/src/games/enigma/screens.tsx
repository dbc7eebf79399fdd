// Enigma's screens.

import type { EnigmaView } from "../../net/protocol";
import type { GameScreens } from "../screens";
import { award, Ending, ending } from "./ending";
import { MoreOptions, Options } from "./lobby/options";
import { onNews } from "./moments/news";
import { Play } from "./play/play";
import { standing } from "./race/race";
import { rules } from "./rules";
import { Settings } from "./settings";
import { told } from "./told";
import { Tv } from "./tv/tv";

export const enigmaScreens: GameScreens<EnigmaView> = {
  Play,
  Tv,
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
