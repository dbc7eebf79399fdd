// Everyone at a glance, from 2 to 40: who is still drawing, or who is still inside the maze.

import "./crowd.css";
import type { ComponentChildren } from "preact";
import { Figure, Icon } from "../../../../art/art";
import { Creature } from "../../../../art/creature";
import { number } from "../../../../i18n/formats";
import { t } from "../../../../i18n/words";
import { finishersOf, type PartyTable, runnersOf, seatsOf } from "../table";
import { runnerInWords } from "../words";

/** The most that fit in one row under a phone's board. */
const BRIEF = 6;

interface Member {
  seat: number;
  state: string;
  /** All that the tile shows, for a screen reader. */
  words: string;
  badge: ComponentChildren;
  /** The creature hops when this changes. */
  hop?: number;
  detail?: ComponentChildren;
}

interface CrowdProps {
  table: PartyTable;
  /** It is a strip beside the board, and if there are many it shows only those that matter most. */
  brief?: boolean;
}

export function Drawers({ table, brief }: CrowdProps) {
  const { drawing } = table.play;
  const seats = seatsOf(table);
  if (brief && seats.length > BRIEF)
    seats.sort((one, other) => Number(drawing[other]) - Number(drawing[one]));
  const members = seats.map((seat) => ({
    seat,
    state: drawing[seat] ? "drawing" : "finished",
    words: t("minotaur.heats.drawer", { name: table.name(seat), drawing: drawing[seat] }),
    badge: <Icon name={drawing[seat] ? "pencil" : "check"} />,
  }));
  return <Crowd table={table} brief={brief} members={members} />;
}

export function Runners({ table, brief }: CrowdProps) {
  const all = runnersOf(table);
  const others = all.filter(({ seat }) => seat !== table.play.seat);
  const telling = () => [
    ...finishersOf(table).slice(0, BRIEF / 2),
    ...others.filter(({ state }) => state === "running"),
  ];
  const members = (!brief ? all : others.length > BRIEF ? telling() : others).map((runner) => ({
    seat: runner.seat,
    state: runner.state,
    words: runnerInWords(table.name(runner.seat), runner),
    badge: runner.state === "unfinished" ? <Icon name="cross" /> : number(runner.turns),
    hop: runner.turns,
    detail: (
      <>
        {runner.state === "finished" && <Figure name="treasure" />}
        <Knocks count={runner.knockbacks} />
      </>
    ),
  }));
  return <Crowd table={table} brief={brief} members={members} />;
}

/** How many times a runner has been knocked back. */
export const Knocks = ({ count }: { count: number }) =>
  count > 0 && (
    <span key={count} class="knocks">
      <Figure name="minotaur-token" />
      {number(count)}
    </span>
  );

function Crowd({ table, brief, members }: CrowdProps & { members: Member[] }) {
  const shown = brief ? members.slice(0, BRIEF) : members;
  const count = shown.length;
  if (count === 0) return null;
  const columns = (shape: number) => Math.ceil(count / Math.max(1, Math.round(Math.sqrt(count / shape))));
  return (
    <ul
      class={`crowd bare-list ${brief ? "brief" : count > 24 ? "many" : count > 9 ? "some" : "few"}`}
      style={{ "--tall": columns(0.8), "--wide": columns(1.5), "--count": count }}
    >
      {shown.map(({ seat, state, words, badge, hop, detail }) => (
        <li key={seat} class={`${state} ${seat === table.play.seat ? "own" : ""}`}>
          <span class="unseen">{words}</span>
          <div aria-hidden="true">
            <span key={hop} class="crowd-creature">
              <Creature name={table.creature(seat)} />
            </span>
            <span key={state} class="crowd-badge">
              {badge}
            </span>
            <span class="crowd-detail">{detail}</span>
          </div>
          <b class="one-line" dir="auto" aria-hidden="true">
            {table.name(seat)}
          </b>
        </li>
      ))}
    </ul>
  );
}
