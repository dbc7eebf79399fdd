// The game to come, as a small poster.

import type { ComponentChildren } from "preact";
import { Figure, Meander } from "../../../art/art";
import { type GameName, MASCOTS } from "../../../games/names";
import { t } from "../../../i18n/words";

export const GamePoster = ({ game, children }: { game: GameName; children?: ComponentChildren }) => (
  <div class="game-poster">
    <Meander />
    <div>
      <h2>{t(`games.${game}.name`)}</h2>
      <p>{t(`games.${game}.pitch`)}</p>
      {children}
    </div>
    <Figure name={MASCOTS[game]} />
  </div>
);
