// The map in words, so that a game can be won without seeing it.

import { t } from "../../../i18n/words";
import type { ExplorerMap } from "../../../net/protocol";
import type { Question } from "../../../pages/table/play/stage";
import { beside, DIRECTIONS, type Direction } from "../sheet/geometry";
import type { RunTable } from "../table";
import { isGuarded, knownWays, openSides, safeWays, squareOf } from "../ways";
import { standingOf } from "../words";

const MOST_OPENINGS = 4;
const MOST_WARM_SQUARES = 6;

/** What lies on one side of the explorer. With the pencil rule, remembering is the player's job. */
export function beyond(map: ExplorerMap, side: Direction, pencil: boolean) {
  const here = squareOf(map);
  if (!openSides(map, here).includes(side)) return "wall";
  if (pencil) return "open";
  const onward = beside(here, side);
  return isGuarded(map, onward) ? "minotaur" : onward in map.seen ? "explored" : "untried";
}

/** Where the explorer stands, and what lies each way. */
export function compassInWords({ play }: RunTable, seat: number): string {
  const map = play.maps[seat];
  const sides = DIRECTIONS.map((side) =>
    t("minotaur.read.side", { side, what: beyond(map, side, play.rules.pencil) }),
  );
  const compass = t("minotaur.read.compass", { square: squareOf(map), sides, steps: map.steps_left });
  return [compass, ...glintInWords(map, squareOf(map), "minotaur.glint.here")].join(" ");
}

/** A sentence on a square's glint, or none without that house rule. */
function glintInWords(
  { glint }: ExplorerMap,
  square: string,
  key: "minotaur.glint.here" | "minotaur.glint.before-opening",
) {
  return square in glint ? [t(key, { steps: glint[square] })] : [];
}

/** Such as "2 north", "1 east". */
function legsOf(way: Direction[]): string[] {
  const legs = way.join("").match(/(.)\1*/g) ?? [];
  return legs.map((leg) => t("minotaur.read.leg", { steps: leg.length, side: leg[0] }));
}

function openingsInWords(map: ExplorerMap): string {
  const safe = safeWays(map);
  const openings = [...knownWays(map)].filter(([square]) => !(square in map.seen));
  const nearest = openings
    .slice(0, MOST_OPENINGS)
    .flatMap(([square, way]) => [
      t("minotaur.read.opening", { square, way: legsOf(way), safe: safe.has(square) }),
      ...glintInWords(map, way.slice(0, -1).reduce(beside, squareOf(map)), "minotaur.glint.before-opening"),
    ]);
  return [t("minotaur.read.openings", { count: openings.length }), ...nearest].join(" ");
}

/** The squares that were walked, the warmest first. */
function warmestInWords(map: ExplorerMap): string {
  const warmest = Object.entries(map.glint).sort(([, one], [, other]) => one - other);
  return warmest
    .slice(0, MOST_WARM_SQUARES)
    .map(([square, steps]) => t("minotaur.glint.square", { square, steps }))
    .join(" ");
}

function minotaursInWords(map: ExplorerMap): string {
  const ways = knownWays(map);
  const each = map.minotaurs.map((square) =>
    square === squareOf(map)
      ? t("minotaur.read.minotaur-here", { square })
      : t("minotaur.read.minotaur", {
          square,
          way: legsOf(ways.get(square) ?? []),
          guards: isGuarded(map, square),
        }),
  );
  return [t("minotaur.read.minotaurs", { count: each.length }), ...each].join(" ");
}

function standingsInWords(table: RunTable, seat: number): string {
  const { maps, rules } = table.play;
  const runs = maps.map((map, place) =>
    t("minotaur.read.standing", {
      name: table.name(place),
      standing: standingOf(table, place),
      left: rules.knockback_limit - map.knockbacks,
    }),
  );
  const square = maps[seat].finish;
  return [...runs, square ? t("minotaur.read.treasure", { square }) : ""].join(" ").trim();
}

export function questionsFor(
  table: RunTable,
  seat: number,
  standings = () => standingsInWords(table, seat),
): Question[] {
  const map = table.play.maps[seat];
  const remembered = [
    { label: t("minotaur.read.ask-openings"), answer: () => openingsInWords(map) },
    { label: t("minotaur.read.ask-minotaurs"), answer: () => minotaursInWords(map) },
    ...(table.play.rules.glint
      ? [{ label: t("minotaur.glint.ask"), answer: () => warmestInWords(map) }]
      : []),
  ];
  return [
    { label: t("minotaur.read.ask-compass"), answer: () => compassInWords(table, seat) },
    ...(table.play.rules.pencil ? [] : remembered),
    { label: t("minotaur.read.ask-standings"), answer: standings },
  ];
}
