// Enigma's screens.

import type { EnigmaView } from "../../net/protocol";
import { Stage } from "../../pages/table/play/stage";
import { TvStage } from "../../pages/tv/tv-stage";
import type { GameScreens } from "../screens";
import { MoreOptions, Options } from "./lobby/options";

export const enigmaScreens: GameScreens<EnigmaView> = {
  Play: ({ table }) => (
    <Stage table={table} board={<div />}>
      TODO
    </Stage>
  ),
  Tv: ({ table }) => (
    <TvStage table={table} boards={<div />}>
      TODO
    </TvStage>
  ),
  Ending: () => <div />,
  Options,
  MoreOptions,
  rules: () => [],
  told: (_, line) => line.kind,
  ending: () => ({ why: "TODO" }),
  standing: () => "TODO",
  award: () => ({ title: "TODO", detail: "TODO" }),
  onNews: () => {},
};
