// A table as the screens use it: its latest view, who is who, and the means to ask for things.

import { isolated } from "../words/common.js";
import { words } from "../words/table.js";
import { Company } from "./company.js";

/** @import { Connection } from "./connection.js" */
/** @import { Action, TableView } from "./types.js" */

/** A second tap this soon, in the same place, was not meant for whatever has appeared there since. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

let lastTap = { time: -Infinity, x: 0, y: 0, meant: "" };

export class Table extends Company {
  /** @param {TableView} view @param {Connection} connection */
  constructor(view, connection) {
    super(view.seats.slice(0, view.players), `${view.code}:${view.began}`, view.play?.actions);
    this.view = view;
    this.connection = connection;
    this.receivedAt = performance.now();
    this.yours = view.seats.filter((seat) => seat.yours);
  }

  get hostName() {
    return isolated(this.view.seats.find((seat) => seat.host)?.name ?? words.lobby.theHost);
  }

  /** @param {string} type @param {object} [details] */
  ask = (type, details) => this.connection.send({ type, ...details });

  /** A way to change one setting, or null for anyone but the host. @param {(value: any) => object} settings */
  setter = (settings) =>
    this.view.hosting ? (/** @type {any} */ value) => this.ask("configure", settings(value)) : null;

  /** @type {Company["sent"]} */
  sent = (seat) =>
    this.connection.unsettled.find(
      ({ action, prompt }) => action?.seat === seat && prompt === this.view.prompts[seat],
    )?.action;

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
