// After a game with questions: a player's own misses, and the way to the host's report.

import "./answers.css";
import { t } from "../../../i18n/words";
import { api } from "../../../net/api";
import type { Misses } from "../../../net/protocol";
import { Button, LinkButton } from "../../../ui/controls/button";
import { openDialog } from "../../../ui/dialog";
import type { Table } from "../table";

export function Answers({ table }: { table: Table }) {
  const { code, began, key, access, guided } = table.view;
  const played = table.lineup.some((seat) => seat.yours);
  if (table.game !== "enigma" || guided || !(played || access.owner)) return null;
  const showMisses = async () => {
    const people = await api<Misses[]>(table.route(`misses/${began}`));
    openDialog(t("misses.title"), () => <OwnMisses people={people} />);
  };
  return (
    <div class="row even result-more">
      {played && (
        <Button look="quiet" onPress={showMisses}>
          {t("misses.title")}
        </Button>
      )}
      {access.owner && (
        <LinkButton look="quiet" href={`report?table=${code}&game=${began}&key=${key}`}>
          {t("report.title")}
        </LinkButton>
      )}
    </div>
  );
}

/** Several people may share this device. */
function OwnMisses({ people }: { people: Misses[] }) {
  if (people.length === 0) return <p>{t("misses.none-asked")}</p>;
  return (
    <>
      {people.map(({ name, asked, missed }) => (
        <div key={name} class="stack">
          {people.length > 1 && <h3 dir="auto">{name}</h3>}
          <p>{asked ? t("misses.count", { missed: missed.length, asked }) : t("misses.none-asked")}</p>
          <ol class="misses bare-list stack">
            {missed.map(({ question, answer, answered, guess }, index) => (
              <li key={index}>
                <p dir="auto">{question}</p>
                <b>{t("report.answer", { answer })}</b>
                <p class="note">
                  {guess ? t("misses.guess", { guess }) : t(answered ? "report.aloud" : "report.mark.none")}
                </p>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </>
  );
}
