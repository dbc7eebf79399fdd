// What the dock says while exploring: roll, step, fight, or wait.

import { Creature } from "../../../../art/creature";
import { Die } from "../../../../art/die";
import { t } from "../../../../i18n/words";
import { Button } from "../../../../ui/controls/button";
import { type RunTable, turnOf } from "../../table";
import { underWay } from "../../ways";
import { standingOf } from "../../words";
import type { Walker } from "../walking/walker";
import { Compass } from "./compass";
import { Knockbacks } from "./knockbacks";

interface DockProps {
  table: RunTable;
  seat: number;
  walker: Walker;
}

export function TurnCount({ table, seat }: { table: RunTable; seat: number }) {
  const [turn, limit] = [turnOf(table, seat), table.play.rules.turn_limit];
  return <>{limit ? t("minotaur.play.turn-of", { turn, limit }) : t("minotaur.play.turn", { turn })}</>;
}

/** For a player whose run goes on. The compass is `ready` once their own map is in sight. */
export function WalkDock({ table, seat, walker, ready }: DockProps & { ready: boolean }) {
  const verb = table.play.actions[0]?.verb;
  const other = table.play.maps[1 - seat];
  const handOver = table.shared && !underWay(other) && table.play.maps[seat].turns === 0;
  const firstLine = handOver
    ? t("minotaur.play.hand-over", { name: table.name(seat) })
    : table.play.maps[seat].turns === 0 &&
      (table.play.rules.pencil
        ? t("minotaur.play.draw-it")
        : table.play.rules.glint && t("minotaur.glint.first-line"));
  return (
    <div class="walk-dock" data-walking={walker.going.value || undefined}>
      <div class="walk-state">
        <h2 class="walk-turn">
          {table.shared && <b class="one-line">{table.name(seat)}</b>}
          <span>
            <TurnCount table={table} seat={seat} />
          </span>
        </h2>
        {verb === "roll" && !walker.going.value ? (
          <>
            {firstLine && <p class="walk-first-line">{firstLine}</p>}
            <Button look="primary" class="walk-roll" next onPress={walker.throwDie}>
              {t("minotaur.play.roll")}
            </Button>
          </>
        ) : verb ? (
          <Steps
            table={table}
            seat={seat}
            hint={t(walker.going.value ? "minotaur.play.tap-to-stop" : "minotaur.play.which-way")}
          />
        ) : (
          <Waiting table={table} seat={1 - seat} />
        )}
        {!firstLine && <Knockbacks table={table} seat={seat} />}
      </div>
      <Compass table={table} seat={seat} walker={walker} live={ready && walker.mayStep()} />
    </div>
  );
}

/** The die, and the steps that are left of it. */
export function Steps({ table, seat, hint }: { table: RunTable; seat: number; hint?: string }) {
  const { roll, turns, stage, steps_left } = table.play.maps[seat];
  const inTheAir = table.sent(seat)?.verb === "roll";
  return (
    <div class="walk-steps" data-moment="roll">
      <Die sides={4} face={inTheAir ? 0 : roll} throwKey={`${seat} ${turns}`} />
      <p>
        <b>
          {stage === "roll"
            ? t("minotaur.play.rolling")
            : t("minotaur.play.steps-left", { steps: steps_left })}
        </b>
        {hint && <span>{hint}</span>}
      </p>
    </div>
  );
}

function Waiting({ table, seat }: { table: RunTable; seat: number }) {
  const { stage, roll, turns } = table.play.maps[seat];
  return (
    <div class="walk-steps walk-waiting">
      {stage === "step" ? (
        <Die sides={4} face={roll} throwKey={turns} />
      ) : (
        <Creature name={table.creature(seat)} />
      )}
      <p>
        {t(stage === "fight" ? "minotaur.play.fighting" : "minotaur.play.exploring", {
          name: table.name(seat),
        })}
      </p>
    </div>
  );
}

export function FightDock({ table, seat, walker }: DockProps) {
  const inTheAir = !!table.sent(seat);
  return (
    <>
      <div class="fight-odds">
        <Die sides={4} face={inTheAir ? 0 : 1} />
        <div>
          <b>{t("minotaur.fight.to-get-by", { shared: table.shared, name: table.name(seat) })}</b>
          <p>{t("minotaur.fight.odds")}</p>
          <Knockbacks table={table} seat={seat} />
        </div>
      </div>
      <Button look="primary" class="fight-button" next onPress={walker.throwDie}>
        {t("minotaur.fight.fight")}
      </Button>
    </>
  );
}

/** For a watcher, or a player whose run has ended. */
export function WatchDock({ table, seat }: { table: RunTable; seat: number }) {
  const own = table.play.seat;
  return (
    <>
      <h2 class="walk-turn">
        {own === null ? (
          <TurnCount table={table} seat={seat} />
        ) : (
          t("minotaur.play.your-run", { standing: standingOf(table, own) })
        )}
      </h2>
      {underWay(table.play.maps[seat]) ? (
        <Waiting table={table} seat={seat} />
      ) : (
        <p class="walk-steps">
          {t("minotaur.play.rival", { name: table.name(seat), standing: standingOf(table, seat) })}
        </p>
      )}
      <Knockbacks table={table} seat={seat} />
    </>
  );
}
