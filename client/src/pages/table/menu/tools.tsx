// The buttons at the top of a table's page.

import { Icon } from "../../../art/art";
import { screensSoFar } from "../../../games/games";
import { t } from "../../../i18n/words";
import { Button } from "../../../ui/controls/button";
import { openDialog } from "../../../ui/dialog";
import { LanguageButton } from "../../../ui/settings/language-picker";
import { ChatButton } from "../chat/chat";
import { ReactionPicker } from "../play/reactions";
import { openLog } from "../play/story";
import { type Table, useTable } from "../table";
import { Menu } from "./menu";

/** A longer code is one that nobody is meant to type. */
const LONGEST_SHOWN = 6;

export function TableTools({ table }: { table: Table }) {
  const { code, play } = table.view;
  return (
    <>
      <ChatButton table={table} />
      <ReactionPicker table={table} />
      {play ? (
        <Button look="quiet" icon="log" label={t("story.title")} onPress={openLog} />
      ) : (
        <LanguageButton />
      )}
      <Button look="quiet" icon="help" label={t("menu.rules")} onPress={() => openRules(table)} />
      <Button
        look="quiet"
        class="code"
        label={t("menu.open", { code })}
        onPress={() => openDialog(t("menu.title"), Menu)}
      >
        {code.length <= LONGEST_SHOWN && <b>{code}</b>}
        <Icon name="menu" />
      </Button>
    </>
  );
}

export function openRules({ game }: Table): void {
  openDialog(t("menu.how-to-play", { game: t(`games.${game}.name`) }), () => {
    const table = useTable();
    return (
      <ol class="stack">
        {screensSoFar(table)
          .rules?.(table)
          .map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
      </ol>
    );
  });
}
