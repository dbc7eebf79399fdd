// Riddles and a die, for a game on a real board. Everything that is tapped lies under the thumb.

import "./riddles.css";
import { useEffect, useState } from "preact/hooks";
import { Die } from "../../art/die";
import { packName } from "../../games/enigma/lobby/pack-names";
import { choicesInWords } from "../../games/enigma/riddle/words";
import { t } from "../../i18n/words";
import type { Refusal } from "../../net/api";
import type { DealtCard } from "../../net/protocol";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/controls/button";
import { openDialog } from "../../ui/dialog";
import { Frame } from "../../ui/frame";
import { useTitle } from "../../ui/hooks";
import { Pending } from "../../ui/pending";
import { toast } from "../../ui/toast";
import { keepAwake } from "../table/awake";
import { canGoBack, cluesShown, deal, deck, goBack, goOn, openCard, uncovered } from "./dealer";
import { cluesOf, OpenCard } from "./dealt-card";
import { DeckForm } from "./deck-form";

export function RiddlesPage() {
  const [refusal, setRefusal] = useState<Refusal>();
  const dealt = openCard.value;
  const begin = () => dealFirst().catch(setRefusal);
  useTitle(t("dealer.title"));
  useEffect(() => {
    keepAwake(true);
    begin();
  }, []);
  useEffect(() => {
    if (dealt) announce([dealt.card.question, ...choicesInWords(dealt.card)].join(" "), dealt.lang);
  }, [dealt]);
  return (
    <Frame fits title={t("dealer.title")}>
      <main class="dealer" tabIndex={-1}>
        <div class="dealer-card">
          {dealt ? <OpenCard dealt={dealt} /> : <Pending refusal={refusal} reload={begin} />}
        </div>
        <section class="dealer-dock" aria-label={t("play.what-to-do")}>
          <Button look="quiet" icon="swap" onPress={() => openDialog(t("dealer.choose"), DeckForm)}>
            <span class="one-line">
              {dealt ? t("dealer.change", { deck: deckOf(dealt) }) : t("dealer.choose")}
            </span>
          </Button>
          <ClueAndAnswer />
          <div class="dealer-row">
            <Button icon="back" label={t("dealer.back")} disabled={!canGoBack.value} onPress={goBack} />
            <DieButton />
            <Button look="primary" icon="forward" onPress={goOn}>
              {t("dealer.next")}
            </Button>
          </div>
        </section>
      </main>
    </Frame>
  );
}

/** The address may name a pack. One that was chosen long ago and has gone gives way to Clew's cards. */
async function dealFirst(): Promise<void> {
  const pack = new URLSearchParams(location.search).get("pack");
  if (openCard.value && !pack) return;
  await deal(pack ? { ...deck.value, pack } : deck.value).catch((refusal: Refusal) => {
    if (refusal.code !== "saved.no-such-pack") throw refusal;
    toast(refusal.message);
    return deal({ ...deck.value, pack: null });
  });
  history.replaceState(history.state, "", "riddles");
}

const deckOf = ({ card, pack_name }: DealtCard) =>
  pack_name === null ? t(`enigma.lobby.level-${card.level ?? "family"}`) : packName({ name: pack_name });

function ClueAndAnswer() {
  const dealt = openCard.value;
  const clues = dealt ? cluesOf(dealt) : [];
  const left = clues.length - cluesShown.value;
  const giveClue = () => announce(t("enigma.riddle.clue", { aloud: false, clue: clues[cluesShown.value++] }));
  const flip = () => {
    uncovered.value = !uncovered.value;
    if (dealt && uncovered.value) announce(t("enigma.riddle.answer", { answer: dealt.card.answer }));
  };
  return (
    <div class="dealer-row">
      <Button icon="hint" disabled={left === 0} onPress={giveClue}>
        {t("dealer.clue", { left })}
      </Button>
      <Button icon={uncovered.value ? "lock" : "eye"} disabled={!dealt} next onPress={flip}>
        {uncovered.value ? t("dealer.cover") : t("dealer.uncover")}
      </Button>
    </div>
  );
}

function DieButton() {
  const [{ face, throws }, setDie] = useState({ face: 6, throws: 0 });
  const roll = () => {
    const rolled = 1 + Math.floor(6 * Math.random());
    setDie({ face: rolled, throws: throws + 1 });
    announce(t("ui.die-shows", { face: rolled }));
  };
  return (
    <Button look="quiet" class="dealer-die" label={t("dealer.roll", { throws })} onPress={roll}>
      <Die sides={6} face={face} throwKey={throws} />
      <span>{t("dealer.roll", { throws })}</span>
    </Button>
  );
}
