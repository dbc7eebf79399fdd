// What someone in their lesson is told at each step. The learner has the first place.

import { t } from "../../../i18n/words";
import type { EnigmaView } from "../../../net/protocol";
import { isStuck, prospectOf } from "../table";

export const guide = (view: EnigmaView): string => t(`enigma.guide.${stepOf(view)}`);

function stepOf(view: EnigmaView) {
  const [own] = view.pieces;
  if (view.turn !== 0) return "waiting";
  if (view.riddle) return view.riddle.waits_for === "claim" ? "missed" : "riddle";
  if (view.stage === "swap") return "swap";
  const { out } = prospectOf(view, own, own.board);
  if (view.stage === "move") return out ? "go-out" : "move";
  if (out) return "leads-out";
  return view.stage === "choose" && isStuck(view, own) ? "stuck" : "roll";
}
