// A game on a player's screen: the game's own scene, and what every game has around it.

import { h } from "../lib/dom.js";
import { announce } from "../lib/page.js";
import { button, quiet } from "../ui/controls.js";
import { stage } from "../ui/frame.js";
import { words } from "../words/table.js";
import { clocks } from "./clock.js";
import { handovers } from "./handover.js";
import { latecomer } from "./join.js";
import { reactionButtons, reactions } from "./reactions.js";
import { celebration, result } from "./result.js";
import { latest, story } from "./story.js";

/** @import { Table } from "./table.js" */
/** @import { GameScreens, GameView } from "./types.js" */

/** @param {Table} table @param {GameScreens} game */
export function playing(table, game) {
  const view = /** @type {GameView} */ (table.view.play);
  const { outcome } = view;
  const { subtitle, mood, hero, now, rest } = game.scene(table, view);
  const advice = table.view.guided && game.guide(table, view);
  const questions = Object.entries(game.readOut(table, view)).map(([question, answer]) =>
    button(question, () => announce(answer())),
  );
  const main = stage(
    {
      mood: [mood, view.actions.length && "yours", advice && "guided"].filter(Boolean).join(" "),
      hero: [hero, reactions(table), celebration(table, outcome)],
      now: [
        handovers(table),
        advice && h("p.guide", { role: "status" }, advice),
        outcome
          ? result(table, view, outcome, game)
          : [clocks(table), now, latest(table, view, game), hurry(table)],
        questions.length > 0 && h("div.row.read-out", null, questions),
      ],
      rest: [latecomer(table), rest, reactionButtons(table), story(table, view, game)],
    },
    { key: table.gameKey },
  );
  return { subtitle: outcome ? "" : subtitle, main };
}

/** A way to speed the bots up, while waiting for them. @param {Table} table */
function hurry(table) {
  const { pace, came_from } = table.view;
  const waiting = table.yours.length && !table.actions.length && table.lineup.some((seat) => seat.bot);
  return (
    !!waiting &&
    !came_from &&
    ["slow", "normal"].includes(pace) &&
    quiet(words.hurry, () => table.ask("configure", { pace: "fast" }))
  );
}
