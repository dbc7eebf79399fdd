// Choosing what to deal: one of your packs, or Clew's cards by level and language.

import { useState } from "preact/hooks";
import { packName } from "../../games/enigma/lobby/pack-names";
import { languageName } from "../../i18n/languages";
import { LANGUAGE, t } from "../../i18n/words";
import type { Decks } from "../../net/protocol";
import { useFetched } from "../../net/use-fetched";
import { Button, LinkButton } from "../../ui/controls/button";
import { cardLevels } from "../../ui/controls/choices";
import { Segments, Select } from "../../ui/controls/fields";
import { closeDialog } from "../../ui/dialog";
import { Pending } from "../../ui/pending";
import { type Deck, deal, deck } from "./dealer";

export function DeckForm() {
  const fetched = useFetched<Decks>("riddles");
  const [wanted, setWanted] = useState(deck.value);
  if (!fetched.value) return <Pending {...fetched} />;
  const { languages, packs } = fetched.value;
  const change = (changes: Partial<Deck>) => setWanted({ ...wanted, ...changes });
  const pack = packs.find(({ key, earlier }) => [key, ...earlier].includes(wanted.pack ?? ""))?.key ?? null;
  const lang = wanted.lang ?? LANGUAGE;
  return (
    <>
      {packs.length > 0 && (
        <Select
          label={t("enigma.lobby.riddles")}
          value={pack}
          choices={[
            [null, t("dealer.built-in")],
            ...packs.map((each) => [each.key, packName(each)] as const),
          ]}
          onChange={(pack) => change({ pack })}
        />
      )}
      {!pack && (
        <>
          <Segments
            label={t("packs.field.level")}
            value={wanted.level}
            choices={cardLevels()}
            onChange={(level) => change({ level })}
          />
          <Select
            label={t("dealer.language")}
            value={languages.includes(lang) ? lang : "en"}
            choices={languages.map((code) => [code, languageName(code)])}
            onChange={(lang) => change({ lang })}
          />
        </>
      )}
      <LinkButton look="quiet" icon="upload" href="packs">
        {t("packs.own")}
      </LinkButton>
      <Button look="primary" onPress={() => deal({ ...wanted, pack }).then(closeDialog)}>
        {t("dealer.deal")}
      </Button>
    </>
  );
}
