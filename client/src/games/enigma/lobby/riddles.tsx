// Which riddles a table plays: Clew's by level, a pack of the host's own, or both.

import { useEffect } from "preact/hooks";
import { Figure, Icon } from "../../../art/art";
import { t } from "../../../i18n/words";
import { Refusal } from "../../../net/api";
import type { OwnPack, RiddleOptions } from "../../../net/protocol";
import { takeDroppedFiles } from "../../../pages/packs/dropped-files";
import { Button } from "../../../ui/controls/button";
import { CARD_LEVELS, cardLevels } from "../../../ui/controls/choices";
import { Select } from "../../../ui/controls/fields";
import { attempt } from "../../../ui/toast";
import { CardOrder } from "./card-order";
import { Languages } from "./languages";
import { packName } from "./pack-names";
import { goToPacks, previewFile } from "./packs";
import { configure, type Settings } from "./settings";

export function Riddles(settings: Settings) {
  const { hosting } = settings.table.view;
  const { pack, mixed, in_order } = settings.options.riddles;
  const builtIn = !pack || (mixed && !in_order);
  useEffect(
    () => (hosting ? takeDroppedFiles((file) => previewFile(settings.table, file)) : undefined),
    [hosting],
  );
  return (
    <fieldset class="option-group">
      <legend>{t("enigma.lobby.riddles")}</legend>
      {pack && <PackInPlay {...settings} pack={pack} />}
      {builtIn && <Levels {...settings} />}
      {builtIn && <Languages {...settings} />}
      {hosting && (
        <Button look="quiet" icon="upload" onPress={() => goToPacks(settings.table)}>
          {t("packs.own")}
        </Button>
      )}
    </fieldset>
  );
}

function Levels({ table, options }: Settings) {
  // A tap builds on any that is still on its way.
  const asked = table.connection.outbox.requests.value.flatMap((request) => {
    const riddles =
      request.type === "configure" ? (request.options?.riddles as Partial<RiddleOptions>) : null;
    return riddles?.levels ? [riddles.levels] : [];
  });
  const levels = asked.pop() ?? options.riddles.levels;
  const flip = (level: (typeof CARD_LEVELS)[number]) => {
    const flipped = CARD_LEVELS.filter((each) => levels.includes(each) !== (each === level));
    if (flipped.length === 0) throw new Refusal(t("enigma.lobby.one-level"));
    return configure(table, { riddles: { levels: flipped } });
  };
  return (
    <div class="riddle-levels">
      {CARD_LEVELS.map((level) => (
        <button
          key={level}
          type="button"
          aria-pressed={levels.includes(level)}
          disabled={!table.view.hosting}
          onClick={() => attempt(() => flip(level))}
        >
          <Icon name={levels.includes(level) ? "check" : "plus"} />
          {t(`enigma.lobby.level-${level}`)}
        </button>
      ))}
    </div>
  );
}

const PackInPlay = ({ table, options, pack }: Settings & { pack: OwnPack }) => (
  <>
    <div class="pack-in-play">
      <Figure name="sphinx" />
      <p>
        <b class="one-line" dir="auto">
          {packName(pack)}
        </b>
        {t("packs.cards", { cards: pack.cards })}
      </p>
      {table.view.hosting && (
        <Button onPress={() => configure(table, { riddles: { pack: null } })}>{t("packs.put-away")}</Button>
      )}
    </div>
    <CardOrder table={table} riddles={options.riddles} />
  </>
);

export const SeatLevels = ({ table, preview }: Settings) => (
  <>
    {table.lineup.map(
      ({ id, name, bot, yours }, place) =>
        !bot && (
          <div key={id} class="seat-level">
            <Select
              label={t("enigma.lobby.level-for", { name })}
              value={preview.levels[place]}
              choices={[[null, t("enigma.lobby.as-table")], ...cardLevels()]}
              onChange={
                table.view.hosting || (yours && !table.party && !table.isPupil)
                  ? (level) => table.ask({ type: "pick", seat: id, picks: { level } })
                  : null
              }
            />
          </div>
        ),
    )}
  </>
);
