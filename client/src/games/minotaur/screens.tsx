// Minotaur's screens.

import type { MinotaurView } from "../../net/protocol";
import { Stage } from "../../pages/table/play/stage";
import { TvStage } from "../../pages/tv/tv-stage";
import type { GameScreens } from "../screens";

export const minotaurScreens: GameScreens<MinotaurView> = {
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
  Options: () => null,
  MoreOptions: () => null,
  rules: () => [],
  told: (_, line) => line.kind,
  ending: () => ({ why: "TODO" }),
  standing: () => "TODO",
  award: () => ({ title: "TODO", detail: "TODO" }),
  onNews: () => {},
};
