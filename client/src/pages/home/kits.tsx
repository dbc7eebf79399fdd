// Downloading a kit to print, or a part of one. Each part shows only the choices that change it.

import { useState } from "preact/hooks";
import { isNewestOfItsName, packName } from "../../games/enigma/lobby/pack-names";
import { GAME_NAMES, type GameName } from "../../games/names";
import { dateAndTime, number } from "../../i18n/formats";
import { t } from "../../i18n/words";
import type { KeptMaze, KeptPack, KeptSet } from "../../net/protocol";
import { useFetched } from "../../net/use-fetched";
import { cardLevels, levels, numbers } from "../../ui/controls/choices";
import { Segments, Select, Toggle } from "../../ui/controls/fields";
import { KitDownload, PartPicker } from "../../ui/printing";

const CARD_COUNTS = [12, 24, 36, 48, 60, 120, 240, 360, 600];
const LARGEST_ON_ONE_SHEET = 12;

export function Kits() {
  const [game, setGame] = useState<GameName>("enigma");
  return (
    <>
      <Segments
        label={t("lobby.game")}
        value={game}
        choices={GAME_NAMES.map((each) => [each, t(`games.${each}.name`)])}
        onChange={setGame}
      />
      {game === "enigma" ? <EnigmaKit /> : <MinotaurKit />}
    </>
  );
}

function EnigmaKit() {
  const [order, field] = useOrder({ part: "", boards: "", rows: 13, pack: "", level: "", cards: 0 });
  const packs = useKept<KeptPack>("packs");
  const sets = useKept<KeptSet>("enigma/boards/kept").filter((set) => set.players.length > 0);
  const { part } = order;
  const hasCards = part === "" || part === "cards";
  const ownPacks = packs.map((pack) => {
    const details = {
      name: packName(pack),
      when: dateAndTime(pack.saved),
      newest: isNewestOfItsName(pack, packs),
    };
    return [pack.key, t("packs.option", details)] as const;
  });
  const cards = order.cards || (order.pack ? 240 : 60);
  return (
    <>
      <PartPicker parts={["", "rules", "boards", "pieces", "cards"]} {...field("part")} />
      {part === "" && !order.boards && <p class="note">{t("kit.holds-enigma")}</p>}
      {part !== "cards" && sets.length > 0 && (
        <Select label={t("kit.boards")} choices={builtInOr(sets)} {...field("boards")} />
      )}
      {part !== "cards" && part !== "rules" && !order.boards && (
        <Select label={t("kit.rows")} choices={numbers(7, 19)} {...field("rows")} />
      )}
      {hasCards && (
        <>
          <Select label={t("kit.pack")} choices={[["", t("kit.built-in")], ...ownPacks]} {...field("pack")} />
          <Select
            label={t("packs.field.level")}
            choices={[["", t("kit.any-level")], ...cardLevels()]}
            {...field("level")}
          />
          <Select
            label={t("kit.cards")}
            choices={CARD_COUNTS.map((count) => [count, number(count)])}
            {...field("cards")}
            value={cards}
          />
        </>
      )}
      <KitDownload game="enigma" order={hasCards ? { ...order, cards } : { ...order, pack: "", level: "" }} />
    </>
  );
}

function MinotaurKit() {
  const [order, field] = useOrder({ part: "", maze: "", size: 9, mazes: 0, level: "medium", glint: false });
  /** Maps and keys that are fetched one after the other must be of the same mazes. */
  const [seed] = useState(() => Math.floor(Math.random() * 2 ** 32));
  // A maze that has a keeper is that person's secret on a shared device.
  const kept = useKept<KeptMaze>("minotaur/kept").filter((maze) => !maze.keeper);
  const { part } = order;
  const oneSheet = part === "oneSheet";
  const onlyMazes = ["mazes", "maps", "keys"].includes(part);
  const hasMazes = onlyMazes || part === "";
  const own = kept.find(({ key }) => hasMazes && key === order.maze);
  const fewest = onlyMazes ? 1 : 0;
  const largest = oneSheet ? LARGEST_ON_ONE_SHEET : 32;
  const sent = {
    ...order,
    part: oneSheet ? "" : part,
    one_sheet: oneSheet,
    maze: own?.key ?? "",
    size: Math.min(order.size, largest),
    mazes: hasMazes && !own ? Math.max(order.mazes, fewest) : 0,
    seed: part === "maps" || part === "keys" ? seed : "",
  };
  return (
    <>
      <PartPicker
        parts={["", "oneSheet", "rules", "compasses", "sheets", "mazes", "maps", "keys"]}
        {...field("part")}
      />
      {part === "" && <p class="note">{t("kit.holds-minotaur")}</p>}
      {oneSheet && <p class="note">{t("kit.holds-one-sheet")}</p>}
      {hasMazes && kept.length > 0 && (
        <Select label={t("kit.maze")} choices={builtInOr(kept)} {...field("maze")} />
      )}
      {part !== "rules" && !own && (
        <Select label={t("kit.size")} choices={numbers(5, largest)} {...field("size")} value={sent.size} />
      )}
      {hasMazes && !own && (
        <Select label={t("kit.mazes")} choices={numbers(fewest, 40)} {...field("mazes")} value={sent.mazes} />
      )}
      {sent.mazes > 0 && <Select label={t("kit.level")} choices={levels()} {...field("level")} />}
      {part !== "compasses" && !own?.glint && (
        <Toggle label={t("minotaur.options.glint")} {...field("glint")} />
      )}
      <KitDownload game="minotaur" order={sent} />
    </>
  );
}

/** An order, and a function that gives a control the value and `onChange` of one of its fields. */
function useOrder<T extends object>(initial: T) {
  const [order, setOrder] = useState(initial);
  const field = <K extends keyof T>(key: K) => ({
    value: order[key],
    onChange: (value: T[K]) => setOrder((now) => ({ ...now, [key]: value })),
  });
  return [order, field] as const;
}

/** What the player keeps at that address. Clew's own can be printed even if it cannot be fetched. */
function useKept<T>(path: string): T[] {
  return useFetched<T[]>(path).value ?? [];
}

function builtInOr(kept: { key: string; name: string }[]): [string, string][] {
  return [
    ["", t("kit.built-in")],
    ...kept.map(({ key, name }, at): [string, string] => [key, name || t("kit.unnamed", { number: at + 1 })]),
  ];
}
