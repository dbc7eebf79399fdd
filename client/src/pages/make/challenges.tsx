// The challenges that you have published.

import { useState } from "preact/hooks";
import { Figure, Icon } from "../../art/art";
import { dateAndTime } from "../../i18n/formats";
import { t } from "../../i18n/words";
import { api } from "../../net/api";
import type { Published, Scoreboard } from "../../net/protocol";
import { useFetched } from "../../net/use-fetched";
import { Button, LinkButton } from "../../ui/controls/button";
import { confirmFirst, openDialog } from "../../ui/dialog";
import { Manage } from "../challenge/manage";
import { Invite } from "../table/invite/invite";
import { Shelf, Thing } from "./shelf";

/** So many come in one answer. */
const PAGE = 50;

async function fetchAll(path: string, skip = 0): Promise<Published[]> {
  const found = await api<Published[]>(`${path}?skip=${skip}`);
  return found.length < PAGE ? found : [...found, ...(await fetchAll(path, skip + PAGE))];
}

export function Challenges() {
  const list = useFetched("challenges", fetchAll);
  const start = (
    <LinkButton icon="plus" href="editor">
      {t("make.new-challenge")}
    </LinkButton>
  );
  return (
    <Shelf title={t("make.challenges")} start={start} empty={t("make.no-challenges")} list={list}>
      {(challenge) => <Challenge key={challenge.id} challenge={challenge} reload={list.reload} />}
    </Shelf>
  );
}

interface ChallengeProps {
  challenge: Published;
  reload: () => unknown;
}

function Challenge({ challenge, reload }: ChallengeProps) {
  const { id, title, width, height, attempts, closed, published } = challenge;
  const name = title || t("home.yours.challenge", { width, height });
  const page = `challenge?id=${id}`;
  return (
    <Thing
      picture={closed ? <Icon name="lock" /> : <Figure name="minotaur-token" />}
      name={name}
      detail={t("make.challenge.detail", { closed, runs: attempts, when: dateAndTime(published) })}
    >
      <LinkButton look="quiet" href={page}>
        {t("make.open")}
      </LinkButton>
      <LinkButton look="quiet" href={`make?runs=${id}`}>
        {t("make.runs")}
      </LinkButton>
      <Button look="quiet" onPress={() => openDialog(t("challenge.invite"), () => <Invite page={page} />)}>
        {t("make.share")}
      </Button>
      <Button
        look="quiet"
        icon="more"
        label={t("make.challenge.more", { name })}
        onPress={() => openDialog(name, () => <Menu challenge={challenge} reload={reload} />)}
      />
    </Thing>
  );
}

function Menu({ challenge, reload }: ChallengeProps) {
  const [now, setNow] = useState<Published | Scoreboard>(challenge);
  const changed = (board: Scoreboard) => {
    setNow(board);
    reload();
  };
  const remove = () => api(`challenges/${challenge.id}/delete`, {}).then(reload);
  return (
    <>
      <Manage challenge={now} onChanged={changed} />
      <Button
        look="quiet"
        icon="trash"
        onPress={() => confirmFirst(t("make.challenge.delete"), t("make.challenge.delete-what"), remove)}
      >
        {t("make.challenge.delete")}
      </Button>
    </>
  );
}
