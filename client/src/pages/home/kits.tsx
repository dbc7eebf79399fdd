// Downloading a kit to print.

import { useEffect, useState } from "preact/hooks";
import { isNewestOfItsName, packName } from "../../games/enigma/lobby/pack-names";
import { GAME_NAMES, type GameName } from "../../games/names";
import { dateAndTime } from "../../i18n/formats";
import { LANGUAGE, languageName } from "../../i18n/languages";
import { t } from "../../i18n/words";
import { api, download } from "../../net/api";
import type { KeptPack } from "../../net/protocol";
import { Button } from "../../ui/button";
import { numbers, Segments, Select, Toggle } from "../../ui/fields";

export const USUAL_PAPER = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
/** The scripts that the kits' font has. */
export const PRINTABLE = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u;
const LEVELS = ["easy", "medium", "hard"] as const;

export function Kits() {
  const [game, setGame] = useState<GameName>("enigma");
  const [order, setOrder] = useState({
    paper: USUAL_PAPER,
    rows: 13,
    pack: "",
    size: 9,
    mazes: 0,
    level: "medium",
    glint: false,
  });
  const [packs, setPacks] = useState<KeptPack[]>([]);
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    api<KeptPack[]>("packs").then(setPacks, () => null);
  }, []);

  const field = <K extends keyof typeof order>(key: K) => ({
    value: order[key],
    onChange: (value: (typeof order)[K]) => setOrder({ ...order, [key]: value }),
  });
  const fetchKit = async () => {
    const keys =
      game === "enigma"
        ? (["paper", "rows", "pack"] as const)
        : (["paper", "size", "mazes", "level", "glint"] as const);
    const query = new URLSearchParams(keys.map((key) => [key, String(order[key])]));
    setPrinting(true);
    await download(`kits/${game}?${query}`, `${game}-${order.paper}.pdf`).finally(() => setPrinting(false));
  };
  const ownPacks = packs.map((pack) => {
    const details = {
      name: packName(pack),
      when: dateAndTime(pack.saved),
      newest: isNewestOfItsName(pack, packs),
    };
    return [pack.key, t("packs.option", details)] as const;
  });
  return (
    <>
      <Segments
        label={t("lobby.game")}
        value={game}
        choices={GAME_NAMES.map((each) => [each, t(`games.${each}.name`)])}
        onChange={setGame}
      />
      <p class="note">{t(`kit.holds-${game}`)}</p>
      {!PRINTABLE.test(languageName(LANGUAGE)) && <p class="note">{t("kit.in-english")}</p>}
      {game === "enigma" ? (
        <>
          <Select label={t("kit.rows")} choices={numbers(7, 19)} {...field("rows")} />
          {packs.length > 0 && (
            <Select
              label={t("kit.pack")}
              choices={[["", t("kit.built-in")], ...ownPacks]}
              {...field("pack")}
            />
          )}
        </>
      ) : (
        <>
          <Select label={t("kit.size")} choices={numbers(5, 32)} {...field("size")} />
          <Select label={t("kit.mazes")} choices={numbers(0, 40)} {...field("mazes")} />
          {order.mazes > 0 && (
            <Select
              label={t("kit.level")}
              choices={LEVELS.map((level) => [level, t(`ui.level.${level}`)])}
              {...field("level")}
            />
          )}
          <Toggle label={t("minotaur.options.glint")} {...field("glint")} />
        </>
      )}
      <Segments
        label={t("kit.paper")}
        choices={[
          ["a4", t("kit.a4")],
          ["letter", t("kit.letter")],
        ]}
        {...field("paper")}
      />
      <Button look="primary" icon="download" onPress={fetchKit}>
        {printing ? t("kit.making") : t("kit.download")}
      </Button>
    </>
  );
}
