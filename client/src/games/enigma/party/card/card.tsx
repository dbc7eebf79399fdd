// The round's card, and who has had their say.

import { t } from "../../../../i18n/words";
import type { PartyRiddle } from "../../../../net/protocol";
import { CardFront } from "../../riddle/card/card";
import { Choices } from "../../riddle/card/choices";
import { inOwnLanguage } from "../../riddle/card/language";
import { Ticks } from "../../riddle/guessers";
import { type PartyTable, partsOf } from "../table";
import { roundInWords } from "../words";

export function Card({ table, riddle }: { table: PartyTable; riddle: PartyRiddle }) {
  const { guess, own_card, choices } = riddle;
  const guessed =
    guess && !choices.includes(guess)
      ? t("enigma.riddle.guessed", { aloud: false, you: true, name: "", guess })
      : "";
  const action = table.onTv ? null : table.offers("guess")[0];
  return (
    <CardFront
      heading={!table.onTv && <h2 class="riddle-asker">{roundInWords(table.play)}</h2>}
      riddle={inOwnLanguage(riddle)}
      choices={choices.length > 0 && <Choices table={table} riddle={riddle} guess={action} />}
      picking={!!action}
      guessed={guessed}
      caption={own_card ? t("enigma.party.own-card") : ""}
    />
  );
}

export const WhoWasRight = ({ table }: { table: PartyTable }) => (
  <div aria-hidden="true">
    <Ticks
      players={table}
      places={[...table.play.pieces.keys()]}
      done={table.play.reveal?.quickest ?? []}
      label=""
      said={() => ""}
    />
  </div>
);

export const WhoIsDone = ({ table }: { table: PartyTable }) => (
  <Ticks
    players={table}
    {...partsOf(table)}
    label={t("enigma.party.ticks")}
    said={(name, done) => t("enigma.party.tick", { name, done })}
  />
);
