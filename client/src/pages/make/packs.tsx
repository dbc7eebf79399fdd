// Your packs of riddles.

import { Figure } from "../../art/art";
import { packName } from "../../games/enigma/lobby/pack-names";
import { dateAndTime } from "../../i18n/formats";
import { t } from "../../i18n/words";
import { goTo, hostTable } from "../../net/new-table";
import type { KeptPack } from "../../net/protocol";
import { useFetched } from "../../net/use-fetched";
import { Button, LinkButton } from "../../ui/controls/button";
import { setOpenDraftId } from "../packs/drafts/storage";
import { fetchKept, kept, openPackMenu } from "../packs/pack-menu";
import { Shelf, Thing } from "./shelf";

/** Goes to the page of packs, with one of them open or none. */
function goToPacks(key: string | null): Promise<void> {
  setOpenDraftId("packs", key);
  return goTo("packs");
}

export function Packs() {
  const list = useFetched("packs", () => fetchKept().then(() => kept.value));
  const start = (
    <Button icon="plus" onPress={() => goToPacks(null)}>
      {t("make.new-pack")}
    </Button>
  );
  // A pack's menu changes `kept` as it goes.
  const value = list.value && kept.value;
  return (
    <Shelf title={t("make.packs")} start={start} empty={t("make.no-packs")} list={{ ...list, value }}>
      {(pack) => <Pack key={pack.key} pack={pack} />}
    </Shelf>
  );
}

function Pack({ pack }: { pack: KeptPack }) {
  const { key, cards, saved, link } = pack;
  const name = packName(pack);
  const options = { riddles: { pack: { key, name: pack.name, cards } } };
  return (
    <Thing
      picture={<Figure name="sphinx" />}
      name={name}
      detail={t("packs.detail", { cards, when: dateAndTime(saved), shared: !!link })}
    >
      <Button look="quiet" onPress={() => goToPacks(key)}>
        {t("make.open")}
      </Button>
      <Button look="quiet" onPress={() => hostTable("enigma", { type: "configure", options })}>
        {t("make.play")}
      </Button>
      <LinkButton look="quiet" href={`riddles?pack=${key}`}>
        {t("dealer.deal")}
      </LinkButton>
      <Button look="quiet" icon="more" label={t("packs.more", { name })} onPress={() => openPackMenu(pack)} />
    </Thing>
  );
}
