// What someone in their lesson is told at each moment.

import { t } from "../../../i18n/words";
import { preferences } from "../../../themes/preferences";
import type { MinotaurTable } from "../table";

export function guideFor({ play }: MinotaurTable): string {
  const [{ stage, turns, passed }] = play.maps;
  if (stage === "fight") return t("minotaur.guide.fight");
  if (passed.length > 0) return t("minotaur.guide.passed");
  if (play.story.slice(-2).some(({ kind }) => kind === "knocked-back"))
    return t("minotaur.guide.knocked-back");
  if (turns === 0) return t("minotaur.guide.roll");
  if (stage === "step") return t(preferences.value.autoWalk ? "minotaur.guide.fork" : "minotaur.guide.step");
  return t("minotaur.guide.explore");
}
