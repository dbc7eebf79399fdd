// The home page: today's three, two posters, and everything else one tap away.

import "./home.css";
import { Figure, Icon, Meander } from "../../art/art";
import { GAME_NAMES, type GameName, MASCOTS } from "../../games/names";
import { t } from "../../i18n/words";
import { api } from "../../net/api";
import { joinCodeIn, offerToJoin } from "../../net/join-codes";
import { goTo, hostTable, playABot, takeLesson } from "../../net/new-table";
import { Button, LinkButton } from "../../ui/controls/button";
import { Entry } from "../../ui/controls/fields";
import { openDialog } from "../../ui/dialog";
import { LanguageButton } from "../../ui/settings/language-picker";
import { LookAndSound } from "../../ui/settings/look-and-sound";
import { Kits } from "./kits";
import { Today } from "./today";
import { YourGames } from "./your-games";

export const HomePage = () => (
  <div class="home">
    <header>
      <h1>
        <Figure name="logo" />
        <span class="unseen">{t("home.title")}</span>
      </h1>
      <LinkButton look="quiet" icon="user" label={t("device.title")} href="me" />
      <LanguageButton />
      <Button
        look="quiet"
        icon="sound"
        label={t("look.title")}
        onPress={() => openDialog(t("look.title"), LookAndSound)}
      />
      <Entry
        label={t("home.code")}
        unlabelled
        verb={t("home.join")}
        input={{ autocapitalize: "characters", spellcheck: false }}
        onSubmit={join}
      />
    </header>
    <main tabIndex={-1}>
      <Today />
      <YourGames />
      <div class="posters">
        {GAME_NAMES.map((game) => (
          <Poster key={game} game={game} />
        ))}
      </div>
      <div class="tiles">
        <Tile page="puzzles" icon="swap" />
        <Tile page="make" icon="pencil" />
        <Tile page="class" icon="tv" />
      </div>
      <nav class="home-more" aria-label={t("home.more")}>
        <LinkButton look="quiet" icon="star" href="you">
          {t("home.you")}
        </LinkButton>
        <LinkButton look="quiet" icon="hint" href="riddles">
          {t("home.riddles")}
        </LinkButton>
        <Button look="quiet" icon="print" onPress={() => openDialog(t("home.paper.title"), Kits)}>
          {t("home.paper.title")}
        </Button>
        <LinkButton look="quiet" icon="play" href="review">
          {t("home.review.title")}
        </LinkButton>
      </nav>
      <p class="note credit">{t("home.credit")}</p>
    </main>
  </div>
);

/** Takes a table's code or a device's, or a whole link that was pasted. */
async function join(typed: string): Promise<void> {
  if (joinCodeIn(typed)) return offerToJoin(joinCodeIn(typed));
  const [path, query = ""] = typed.trim().split("#")[0].split("?");
  const code = encodeURIComponent((path.split("/").filter(Boolean).pop() ?? "").split(".").join("")) || "-";
  const key = new URLSearchParams(query).get("key");
  const proof = key ? `?key=${encodeURIComponent(key)}` : "";
  const table = await api<{ code: string }>(`tables/${code}${proof}`);
  return goTo(table.code + proof);
}

function Poster({ game }: { game: GameName }) {
  const name = t(`games.${game}.name`);
  const named = (action: string) => t("home.game-action", { game: name, action });
  return (
    <section class="poster" aria-label={name}>
      <div class="poster-face">
        <Meander />
        <div class="poster-words">
          <h2>{name}</h2>
          <p>{t(`games.${game}.pitch`)}</p>
          <b>{t(`games.${game}.players`)}</b>
        </div>
        <Figure name={MASCOTS[game]} />
      </div>
      <div class="poster-foot">
        <Button look="primary" label={named(t("home.friends"))} onPress={() => hostTable(game)}>
          {t("home.friends")}
        </Button>
        <Button label={named(t("home.bot"))} onPress={() => playABot(game)}>
          {t("home.bot")}
        </Button>
        <Button look="quiet" label={named(t("home.learn"))} onPress={() => takeLesson(game)}>
          {t("home.learn")}
        </Button>
      </div>
    </section>
  );
}

const Tile = ({ page, icon }: { page: "puzzles" | "make" | "class"; icon: string }) => (
  <a href={page}>
    <Icon name={icon} />
    <b>{t(`home.${page}.title`)}</b>
    <span class="note">{t(`home.${page}.what`)}</span>
  </a>
);
