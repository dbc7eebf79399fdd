// Whose board a screen shows. When that changes, the last player's move is seen to its end first.

import { redraw } from "../lib/page.js";

const LINGER_MS = 1100;

let shown = { game: "", seat: 0 };
let timer = 0;

/**
 * The seat to show now.
 * @param {string} game Names the game. @param {number} seat The seat to show in the end.
 * @param {boolean} atOnce That seat has begun to play, so it waits no longer.
 */
export function viewpoint(game, seat, atOnce) {
  if (atOnce || game !== shown.game || seat === shown.seat) {
    clearTimeout(timer);
    timer = 0;
    shown = { game, seat };
  } else {
    timer ||= setTimeout(() => {
      timer = 0;
      shown = { game: "", seat };
      redraw();
    }, LINGER_MS);
  }
  return shown.seat;
}
