// While others draw: your own maze, which you may take back, or for a watcher only who is still at work.

import type { ComponentChildren } from "preact";
import { Icon, Meander } from "../../../../art/art";
import { Creature } from "../../../../art/creature";
import { t } from "../../../../i18n/words";
import type { MinotaurPartyView, MinotaurView, Plan } from "../../../../net/protocol";
import { Stage } from "../../../../pages/table/play/stage";
import type { Table } from "../../../../pages/table/table";
import { Button } from "../../../../ui/controls/button";
import { MazePicture } from "../../sheet/maze-picture";

export function Waiting({ table }: { table: Table<MinotaurView> }) {
  const { seat, keys, drawing } = table.play;
  const names = drawing.flatMap((busy, place) => (busy ? [table.name(place)] : []));
  const poster = (
    <div class="design-poster card-face">
      <Meander />
      <Designers table={table} />
      <Meander />
    </div>
  );
  return (
    <WaitingStage
      table={table}
      plan={seat === null ? null : keys[1 - seat]}
      board={poster}
      strip={<Designers table={table} />}
      line={t("editor.waiting.for", { names })}
    />
  );
}

interface WaitingProps {
  table: Table<MinotaurView | MinotaurPartyView>;
  /** The maze that this screen's player has handed in. */
  plan: Plan | null;
  /** Who is still drawing: in place of a maze, and beside one. */
  board: ComponentChildren;
  strip: ComponentChildren;
  line: string;
}

export function WaitingStage({ table, plan, board, strip, line }: WaitingProps) {
  const { take_back } = table.play;
  const maze = plan && (
    <div class="handed-in">
      <MazePicture plan={plan} labels label={t("editor.waiting.your-maze")} />
    </div>
  );
  return (
    <Stage
      table={table}
      class={`designing ${table.party ? "heats" : ""}`}
      board={maze ?? board}
      strip={maze && strip}
    >
      <h2>{plan ? t("editor.waiting.handed-in") : t("editor.waiting.being-drawn")}</h2>
      <p>{line}</p>
      {take_back && (
        <Button icon="undo" onPress={() => table.act(take_back)}>
          {t("editor.waiting.take-back")}
        </Button>
      )}
    </Stage>
  );
}

const Designers = ({ table }: { table: Table<MinotaurView> }) => (
  <ul class="designers bare-list">
    {table.play.drawing.map((busy, place) => (
      <li key={place} class={busy ? "busy" : ""}>
        <span class="explorer-badge">
          <Creature name={table.creature(place)} />
          <span key={busy}>
            <Icon name={busy ? "pencil" : "check"} />
          </span>
        </span>
        <b class="one-line" dir="auto">
          {table.name(place)}
        </b>
        <span class="one-line">{busy ? t("editor.waiting.drawing") : t("editor.waiting.ready")}</span>
      </li>
    ))}
  </ul>
);
