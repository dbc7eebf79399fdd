// Minotaur in the lobby and the menu: race or tally, the sheet, the house rules, and walking by itself.

import { t } from "../../i18n/words";
import type { HouseRules, MinotaurOptions } from "../../net/protocol";
import type { Table } from "../../pages/table/table";
import { prefer, preferences } from "../../themes/preferences";
import { including, numbers } from "../../ui/controls/choices";
import { Segments, Select, Toggle } from "../../ui/controls/fields";
import { optionsOf } from "./table";

const TURN_LIMITS = [15, 20, 30, 40, 60, 100, 200];
const SWITCHES = [
  ["glint", "minotaur.options.glint"],
  ["free_design", "minotaur.options.free-design"],
  ["treasure_shown", "minotaur.options.treasure-shown"],
  ["minotaurs_stay", "minotaur.options.minotaurs-stay"],
  ["pencil", "minotaur.options.pencil"],
  ["survivor_must_finish", "minotaur.options.survivor-must-finish"],
] as const;

export const option = <T,>(table: Table, key: keyof MinotaurOptions) =>
  table.setter((value: T) => ({ options: { [key]: value } }));

const houseRule = <T,>(table: Table, key: keyof HouseRules) =>
  table.setter((value: T) => ({ options: { house_rules: { [key]: value } } }));

export function Options({ table }: { table: Table }) {
  const { mode, width, height, dealt } = optionsOf(table);
  const minutes = Math.max(5, 5 * Math.round((width * height) / (dealt ? 55 : 35)));
  return (
    <>
      <Segments
        label={t("minotaur.options.mode")}
        value={mode}
        choices={(["race", "tally"] as const).map((each) => [each, t(`minotaur.options.${each}`)])}
        onChange={option(table, "mode")}
      />
      <p class="note">{t(`minotaur.options.${mode}-explained`, { minutes })}</p>
      <Dealt table={table} label={t("minotaur.options.dealt")} />
    </>
  );
}

/** Whether Clew deals the mazes. */
export const Dealt = ({ table, label }: { table: Table; label: string }) => (
  <Toggle
    label={label}
    value={optionsOf(table).dealt}
    onChange={table.setter((dealt: boolean) => ({ options: { dealt, level: null } }))}
  />
);

export function MoreOptions({ table }: { table: Table }) {
  const { width, height, house_rules: rules } = optionsOf(table);
  return (
    <>
      <Select
        label={t("minotaur.options.width")}
        value={width}
        choices={numbers(5, 32)}
        onChange={option(table, "width")}
      />
      <Select
        label={t("minotaur.options.height")}
        value={height}
        choices={numbers(5, 32)}
        onChange={option(table, "height")}
      />
      <Select
        label={t("minotaur.options.most-minotaurs")}
        value={rules.most_minotaurs}
        choices={numbers(0, 4)}
        onChange={houseRule(table, "most_minotaurs")}
      />
      <Select
        label={t("minotaur.options.knockback-limit")}
        value={rules.knockback_limit}
        choices={including(
          rules.knockback_limit,
          numbers(1, 20).map(([value]) => value),
        )}
        onChange={houseRule(table, "knockback_limit")}
      />
      <Select
        label={t("minotaur.options.turn-limit")}
        value={rules.turn_limit}
        choices={[
          [null, table.party ? t("minotaur.heats.options.usual-limit") : t("minotaur.options.no-limit")],
          ...including(rules.turn_limit, TURN_LIMITS),
        ]}
        onChange={houseRule(table, "turn_limit")}
      />
      {SWITCHES.filter(([key]) => !table.party || key !== "survivor_must_finish").map(([key, label]) => (
        <Toggle key={key} label={t(label)} value={rules[key]} onChange={houseRule(table, key)} />
      ))}
    </>
  );
}

export const Settings = () => (
  <Toggle
    label={t("minotaur.options.auto-walk")}
    value={preferences.value.autoWalk}
    onChange={(autoWalk) => prefer({ autoWalk })}
  />
);
