// The game to come, as a small poster.

import { Figure, Meander } from "../../../art/art";
import { type GameName, MASCOTS } from "../../../games/names";
import { t } from "../../../i18n/words";

export const GamePoster = ({ game }: { game: GameName }) => (
  <div class="game-poster card-face">
    <Meander />
    <div>
      <h2>{t(`games.${game}.name`)}</h2>
      <p>{t(`games.${game}.pitch`)}</p>
    </div>
    <Figure name={MASCOTS[game]} />
  </div>
);
