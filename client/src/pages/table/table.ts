// A table as the screens use it: one view of it, and the means to ask for things.

import { signal } from "@preact/signals";
import type { GameName } from "../../games/names";
import { t } from "../../i18n/words";
import type { Connection } from "../../net/connection";
import type { NewRequest } from "../../net/outbox";
import type { Action, Configure, SeatView, TableView, View } from "../../net/protocol";
import { lastInputWasATap } from "../../ui/input/taps";
import { Players } from "./players";

/** At a shared device, a tap this soon after the turn has passed was still the last player's. */
const HAND_OVER_MS = 700;

/** The table as it stands. A dialog reads this, so that it stays up to date. */
export const currentTable = signal<Table | null>(null);

/** In a game a program is called one, wherever its name is shown or spoken. */
const namedInPlay = (seat: SeatView): SeatView =>
  seat.program ? { ...seat, name: t("seats.program-name", { name: seat.name }) } : seat;

export class Table<V extends View = View> extends Players<SeatView> {
  readonly game: GameName;
  /** Whether the game, or the one to come, is a party. */
  readonly party: boolean;
  /** Names this game among all others, as for a draft's key. */
  readonly gameKey: string;
  readonly yours: SeatView[];
  readonly receivedAt = performance.now();
  /** When the seat that this screen shows last changed. */
  private readonly passedAt: number;

  constructor(
    readonly view: TableView,
    readonly connection: Connection,
    readonly onTv: boolean,
    before?: Table | null,
  ) {
    super(view.seats.slice(0, view.players).map(namedInPlay));
    this.game = view.game as GameName;
    this.party = (view.lobby?.options ?? (view.play as { mode?: string } | null))?.mode === "party";
    this.gameKey = `${view.code}:${view.began}`;
    this.yours = view.seats.filter((seat) => seat.yours);
    const sameSeat = before?.view.play?.seat === view.play?.seat;
    this.passedAt = before && sameSeat ? before.passedAt : this.receivedAt;
  }

  /** The game. There is none in the lobby. */
  get play(): V {
    return this.view.play as V;
  }

  /** The arguments of a message about the host, who may have no seat and so no name. */
  get whoHosts(): { seated: boolean; host: string } {
    const seat = this.view.seats.find((seat) => seat.host);
    return { seated: !!seat, host: seat?.name ?? "" };
  }

  /** Whether this screen is at a class, and is not the teacher's. */
  get isPupil(): boolean {
    return !!this.view.classroom && !this.view.hosting;
  }

  /** The address of one of this table's routes, for `api`. */
  route = (path: string): string => `tables/${this.view.code}/${path}?key=${this.view.key}`;

  /** True once the request is carried out. A refusal is shown to the player. */
  ask = (request: NewRequest): Promise<boolean> =>
    this.connection.send({ ...request, began: this.view.began });

  /** One of the host's own actions in a party. It is refused if the step has closed meanwhile. */
  direct = (verb: string, value?: unknown): Promise<boolean> =>
    this.ask({ type: "direct", verb, value, step: this.view.step?.number });

  /** A control's way to change a setting, or null for anyone but the host. */
  setter = <T>(changes: (value: T) => Omit<Configure, "type" | "id">) =>
    this.view.hosting ? (value: T) => this.ask({ type: "configure", ...changes(value) }) : null;

  /** The actions on offer with a verb. */
  offers = (verb: string): Action[] => this.view.play?.actions.filter((action) => action.verb === verb) ?? [];

  /** A seat's answer to its prompt, while that is on its way. A component that reads it follows it. */
  sent = (place: number): Action | undefined =>
    this.connection.outbox.requests.value.flatMap((request) =>
      request.type === "act" && request.action.seat === place && request.prompt === this.view.prompts[place]
        ? [request.action]
        : [],
    )[0];

  /** Answers a seat's prompt, once. */
  act = async (action: Action): Promise<boolean> => {
    const tooSoon = this.shared && lastInputWasATap() && performance.now() - this.passedAt < HAND_OVER_MS;
    if (tooSoon || this.sent(action.seat)) return false;
    return this.ask({ type: "act", prompt: this.view.prompts[action.seat], action });
  };

  /** Saves an unfinished answer on the server, in case the clock runs out. */
  saveDraft = (action: Action): Promise<boolean> =>
    this.ask({ type: "draft", prompt: this.view.prompts[action.seat], action });
}

/** A class that goes by creatures' names has them in this screen's language. */
export const withCreatureNames = (view: TableView): TableView =>
  view.classroom?.names === "creatures"
    ? { ...view, seats: view.seats.map((seat) => ({ ...seat, name: t(`creature.${seat.creature}`) })) }
    : view;

/** For a dialog that was opened at a table. */
export const useTable = (): Table => currentTable.value as Table;
