// A table on a screen for the whole room. It shows only what every player knows, and phones do the playing.

import "./tv.css";
import { screensSoFar } from "../../games/games";
import { t } from "../../i18n/words";
import { playSound } from "../../moments/sound";
import { prefer, preferences, theme } from "../../themes/preferences";
import { Button } from "../../ui/controls/button";
import { openDialog } from "../../ui/dialog";
import { Frame } from "../../ui/frame";
import { LanguageButton } from "../../ui/settings/language-picker";
import { LookAndSound } from "../../ui/settings/look-and-sound";
import { FreshLine, openChat } from "../table/chat/chat";
import { Invite, invitationTo, QrCode } from "../table/invite/invite";
import { openRules } from "../table/menu/tools";
import { openLog } from "../table/play/story";
import { Result } from "../table/result/result";
import { type Table, useTable } from "../table/table";
import { TvLobby } from "./tv-lobby";

export function TvPage({ table }: { table: Table }) {
  const { play, code, access } = table.view;
  const { Tv } = screensSoFar(table);
  const tools = (
    <>
      <SoundOffer />
      {!play && <LanguageButton />}
      {play && access.admission !== "locked" && (
        <p class="tv-code">
          {t("tv.join-with")} <b>{code}</b>
          <QrCode page={invitationTo(table)} />
        </p>
      )}
      <Button
        look="quiet"
        icon="menu"
        label={t("tv.menu")}
        onPress={() => openDialog(t("tv.menu"), TvMenu)}
      />
    </>
  );
  return (
    <Frame fits title={<FreshLine />} tools={tools}>
      {!play ? (
        <TvLobby table={table} />
      ) : play.outcome ? (
        <Result key={table.gameKey} table={table} />
      ) : (
        Tv && <Tv key={table.gameKey} table={table} />
      )}
    </Frame>
  );
}

/** Asked once. The answer's tap is also what lets the browser start sound. */
function SoundOffer() {
  if (preferences.value.soundOffered || theme.value === "notebook") return null;
  const answer = (on: boolean) => () => {
    prefer({ soundOffered: true, sound: on, music: on });
    playSound("join");
  };
  return (
    <div class="sound-offer row">
      <Button look="primary" icon="sound" onPress={answer(true)}>
        {t("tv.sound-on")}
      </Button>
      <Button look="quiet" onPress={answer(false)}>
        {t("tv.sound-off")}
      </Button>
    </div>
  );
}

function TvMenu() {
  const table = useTable();
  const fullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <>
      <div class="row even">
        <Button look="quiet" icon="help" onPress={() => openRules(table)}>
          {t("menu.rules")}
        </Button>
        <Button look="quiet" icon="log" onPress={openLog}>
          {t("story.title")}
        </Button>
        {table.view.chat && (
          <Button look="quiet" icon="chat" onPress={openChat}>
            {t("chat.title")}
          </Button>
        )}
        <LanguageButton named />
        {document.fullscreenEnabled && (
          <Button look="quiet" icon="fullscreen" onPress={fullScreen}>
            {t("tv.full-screen")}
          </Button>
        )}
      </div>
      <LookAndSound />
      <Invite page={invitationTo(table)} code={table.view.code} />
    </>
  );
}
