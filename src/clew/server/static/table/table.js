// A table as the screens use it: its latest view, who is who, and the means to ask for things.

import { words as common, isolated } from "../words/common.js";
import { words } from "../words/table.js";

/** @import { Connection } from "./connection.js" */
/** @import { Action, TableView } from "./types.js" */

/** A second tap this soon, in the same place, was not meant for whatever has appeared there since. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

let lastTap = { time: -Infinity, x: 0, y: 0, meant: "" };

export class Table {
  /** @param {TableView} view @param {Connection} connection */
  constructor(view, connection) {
    this.view = view;
    this.connection = connection;
    this.lineup = view.seats.slice(0, view.players);
    this.yours = view.seats.filter((seat) => seat.yours);
    /** Whether several people play on this device. */
    this.shared = this.lineup.filter((seat) => seat.yours).length > 1;
    /** Names this game among all others. */
    this.gameKey = `${view.code}:${view.began}`;
  }

  /** @param {number} place */
  name = (place) => isolated(this.view.seats[place].name);

  /** Whether a seat is the one and only person at this screen. @param {number | null} place */
  isYou = (place) => place !== null && !this.shared && this.view.seats[place].yours;

  /** "You", or a name. @param {number} place */
  who = (place) => (this.isYou(place) ? common.you : this.name(place));

  /** @param {number} place */
  whoseTurn = (place) => (this.isYou(place) ? words.yourTurn : words.turnOf(this.name(place)));

  get hostName() {
    return isolated(this.view.seats.find((seat) => seat.host)?.name ?? words.lobby.theHost);
  }

  /** @param {string} type @param {object} [details] */
  ask = (type, details) => this.connection.send({ type, ...details });

  /** A way to change one setting, or null for anyone but the host. @param {(value: any) => object} settings */
  setter = (settings) =>
    this.view.hosting ? (/** @type {any} */ value) => this.ask("configure", settings(value)) : null;

  /** The actions on offer with a verb. @param {string} verb */
  offers = (verb) => this.view.play?.actions.filter((action) => action.verb === verb) ?? [];

  /** Whether a seat's answer is on its way. @param {number} [seat] Any seat if none is given. */
  awaits = (seat) =>
    this.connection.unsettled.some(({ action }) => action && (seat ?? action.seat) === action.seat);

  /**
   * Answers a seat's prompt, once.
   * @param {Action} action @param {MouseEvent} [tap] The tap that chose it.
   */
  act = async (action, tap) => {
    if (this.awaits(action.seat) || (tap && isSecondTap(tap, action))) return false;
    return this.ask("act", { prompt: this.view.prompts[action.seat], action });
  };
}

/** @param {MouseEvent} tap @param {Action} action */
function isSecondTap({ timeStamp: time, screenX: x, screenY: y, detail }, { seat, verb }) {
  const meant = `${seat} ${verb}`;
  const echoes =
    time - lastTap.time < DOUBLE_TAP_MS && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PIXELS;
  if (detail > 0 && echoes && meant !== lastTap.meant) return true;
  lastTap = { time, x, y, meant };
  return false;
}
