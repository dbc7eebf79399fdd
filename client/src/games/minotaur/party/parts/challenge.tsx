// A maze that the lot left out is not wasted: its designer can publish it, without leaving the party.

import { t } from "../../../../i18n/words";
import { api } from "../../../../net/api";
import { Invite } from "../../../../pages/table/invite/invite";
import { Button } from "../../../../ui/controls/button";
import { openDialog } from "../../../../ui/dialog";
import type { PartyTable } from "../table";

/** Whether this screen's player drew a maze that gets no heat. */
export const leftOut = ({ play }: PartyTable): boolean =>
  play.heat > 0 && !!play.own_maze && play.own_source !== "clew" && !play.designers.includes(play.seat);

export function ChallengeOffer({ table }: { table: PartyTable }) {
  if (!leftOut(table)) return null;
  const publish = async () => {
    // With the same id, asking again gives the same challenge.
    const { own_maze: plan, rules } = table.play;
    const request = { plan, house_rules: rules, name: table.yours[0].name, id: table.gameKey };
    const { id } = await api<{ id: string }>("challenges", request);
    openDialog(t("minotaur.heats.challenge.title"), () => (
      <>
        <p>{t("minotaur.heats.challenge.what")}</p>
        <Invite page={`challenge?id=${id}`} />
      </>
    ));
  };
  return (
    <Button icon="link" onPress={publish}>
      {t("minotaur.heats.challenge.offer")}
    </Button>
  );
}
