// The language in which each of this screen's seats gets Clew's riddles.

import { languageName } from "../../../i18n/languages";
import { t } from "../../../i18n/words";
import type { SeatView } from "../../../net/protocol";
import { Select } from "../../../ui/controls/fields";
import type { Settings } from "./settings";

export function Languages({ table, preview: { languages } }: Settings) {
  const playedIn = ({ lang }: SeatView) => (lang && languages.includes(lang) ? lang : "en");
  const spoken = [...new Set(table.lineup.filter((seat) => !seat.free).map(playedIn))];
  const lacking = table.yours.find(({ lang }) => lang && !languages.includes(lang))?.lang;
  return (
    <>
      {lacking && (
        <p class="note">
          {t("enigma.lobby.no-pack", { language: languageName(lacking), hosting: table.view.hosting })}
        </p>
      )}
      {table.yours.map((seat) => (
        <Select
          key={seat.id}
          label={t("enigma.lobby.language", { you: table.yours.length === 1, name: seat.name })}
          value={playedIn(seat)}
          choices={languages.map((lang) => [lang, languageName(lang)])}
          onChange={(lang) => table.ask({ type: "language", seat: seat.id, lang })}
        />
      ))}
      {spoken.length > 1 && (
        <p class="note">{t("enigma.lobby.mixed-languages", { languages: spoken.map(languageName) })}</p>
      )}
    </>
  );
}
