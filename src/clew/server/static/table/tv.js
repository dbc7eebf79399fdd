// A table on a screen for the whole room. It shows only what every player knows, and phones do the playing.

import { h } from "../lib/dom.js";
import { card, lead } from "../ui/frame.js";
import { words as common } from "../words/common.js";
import { words } from "../words/table.js";
import { clocks } from "./clock.js";
import { invite } from "./invite.js";
import { reactions } from "./reactions.js";
import { celebration, result } from "./result.js";
import { seats } from "./seats.js";
import { story } from "./story.js";

/** @import { Table } from "./table.js" */
/** @import { GameScreens } from "./types.js" */

/** @param {Table} table @param {GameScreens} game */
export function tv(table, game) {
  const { code, play } = table.view;
  const way = card(null, invite(code, code));
  if (!play) {
    const { name, pitch } = common.games[table.view.game];
    return h(
      "main.tv.gathering",
      null,
      way,
      card(null, h("h2", null, words.join.title(name)), lead(pitch), seats(table)),
    );
  }
  const { hero, now } = game.tv(table, play);
  return h(
    "main.tv",
    null,
    h("div.hero", null, hero, reactions(table), celebration(table, play.outcome)),
    h(
      "div.stack",
      null,
      card(null, play.outcome ? result(table, play, play.outcome, game) : [clocks(table), now]),
      story(table, play, game),
      way,
    ),
  );
}
