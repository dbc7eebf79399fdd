// The host's own sets of boards, each put on the table or taken off it with a tap.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n/words";
import { api } from "../../../net/api";
import type { BoardSet, KeptSet } from "../../../net/protocol";
import { Button } from "../../../ui/controls/button";
import { listen } from "../../../ui/input/listen";
import { changeSet } from "./length";
import type { Settings } from "./settings";

const contents = (set: BoardSet | null) =>
  JSON.stringify(set?.boards.map(({ name, colour, tracks }) => [name, colour, tracks]));

export function KeptSets(settings: Settings) {
  const [sets, setSets] = useState<KeptSet[]>([]);
  // The editor opens in another tab, so the list is fetched again on coming back.
  useEffect(() => {
    const fetchSets = () => api<KeptSet[]>("enigma/boards/kept").then(setSets, () => {});
    fetchSets();
    return listen(["focus"], fetchSets);
  }, []);
  const playable = sets.filter(({ players }) => players.length > 0);
  if (playable.length === 0) return null;
  return (
    <fieldset class="option-group">
      <legend>{t("enigma.lobby.kept-sets")}</legend>
      <div class="row">
        {playable.map(({ key, name, set }) => {
          const inPlay = contents(set) === contents(settings.options.boards);
          return (
            <Button
              key={key}
              look="quiet"
              pressed={inPlay}
              onPress={() => changeSet(settings, set.rows, inPlay ? null : set)}
            >
              <bdi class="kept-set-name one-line">{name || t("enigma.lobby.kept-sets")}</bdi>
            </Button>
          );
        })}
      </div>
    </fieldset>
  );
}
