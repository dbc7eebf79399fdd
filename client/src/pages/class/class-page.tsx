// Hosting a class: choosing what it plays opens a party's lobby, in which the teacher has no seat.

import "./class-page.css";
import { Figure } from "../../art/art";
import { type GameName, MASCOTS } from "../../games/names";
import { t } from "../../i18n/words";
import { openTable } from "../../net/new-table";
import type { OwnPack } from "../../net/protocol";
import { Button } from "../../ui/controls/button";
import { Frame } from "../../ui/frame";
import { useTitle } from "../../ui/hooks";
import { PackChooser } from "../packs/chooser";
import { openDraft } from "../packs/drafts/opening";

const [FEWEST_ROWS, MOST_ROWS] = [7, 19];

const openClass = (game: GameName, options: object) =>
  openTable(game, [
    { type: "configure", classroom: { names: "filtered" }, options: { mode: "party", ...options } },
  ]);

/** Nobody ends a quiz by getting out, and the boards are tall enough that few do before its last card. */
const withPack = (pack: OwnPack) =>
  openClass("enigma", {
    hide_wrong: true,
    play_on: true,
    rows: Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, 2 * pack.cards)),
    riddles: { pack, in_order: true },
  });

export function ClassPage() {
  useTitle(t("home.class.title"));
  return (
    <Frame>
      <main class="packs-page page-column stack" tabIndex={-1}>
        <h2>{t("home.class.title")}</h2>
        {!openDraft.value && (
          <>
            <p class="note">{t("class.what")}</p>
            <div class="ready-made">
              <ReadyMade game="enigma" name={t("class.built-in")} options={{ hide_wrong: true }} />
              <ReadyMade game="minotaur" name={t("games.minotaur.name")} options={{}} />
            </div>
            <h3>{t("class.own-questions")}</h3>
          </>
        )}
        <PackChooser verb={t("class.open")} onChosen={withPack} />
      </main>
    </Frame>
  );
}

const ReadyMade = ({ game, name, options }: { game: GameName; name: string; options: object }) => (
  <Button onPress={() => openClass(game, options)}>
    <Figure name={MASCOTS[game]} />
    {name}
  </Button>
);
