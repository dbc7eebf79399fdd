// What has happened in a game: the log on screen, and the same lines for a screen reader.

import { h } from "../lib/dom.js";
import { announce } from "../lib/page.js";
import { play } from "../lib/sound.js";
import { card } from "../ui/frame.js";
import { words } from "../words/table.js";
import { headline } from "./result.js";

/** @import { Table } from "./table.js" */
/** @import { GameScreens, GameView } from "./types.js" */

const LINES_SHOWN = 8;

/** @param {Table} table @param {GameView} view @param {GameScreens} game */
const told = (table, view, game) =>
  view.story
    .map((line) => ({ number: line.number, text: game.told(table, view, line) }))
    .filter(({ text }) => text);

/** The log, newest first. @param {Table} table @param {GameView} view @param {GameScreens} game */
export function story(table, view, game) {
  const lines = told(table, view, game).slice(-LINES_SHOWN).reverse();
  const items = lines.map(({ number, text }) => h("li", { key: number }, text));
  return items.length > 0 && card(words.story, h("ol.story", null, items));
}

/** The last line, for a screen on which the log is out of sight. @type {typeof story} */
export function latest(table, view, game) {
  const last = told(table, view, game).at(-1);
  return !!last && h("p.note.latest", { key: last.number, "aria-hidden": true }, last.text);
}

/** Says, and sounds, what is new since the view before. @param {Table} table @param {Table | undefined} before @param {GameScreens} game */
export function announceNews(table, before, game) {
  const view = table.view.play;
  if (!view || !before) return;
  const earlier = before.gameKey === table.gameKey ? before.view.play : null;
  const heard = earlier?.story.at(-1)?.number ?? -1;
  for (const { number, text } of told(table, view, game)) if (number > heard) announce(text);
  if (view.story.some((line) => line.number > heard && game.setback(table, view, line))) play("setback");
  const [next] = view.actions;
  if (next && !earlier?.actions.some(({ seat }) => seat === next.seat)) {
    announce(table.whoseTurn(next.seat));
    play("turn");
  }
  const bearings = game.bearings?.(table, view);
  if (bearings && (!earlier || bearings !== game.bearings?.(before, earlier))) announce(bearings);
  if (view.outcome && !earlier?.outcome) {
    announce(headline(table, view.outcome));
    if (view.outcome.winners.length) play("win");
  }
  for (const [place, { name, reaction, yours }] of table.view.seats.entries()) {
    const fresh = reaction && !yours && reaction.id !== before.view.seats[place]?.reaction?.id;
    if (fresh) announce(words.reacted(name, words.reactions[reaction.sign]));
  }
}
