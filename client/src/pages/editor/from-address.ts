// The address can ask for a kept maze or a blank sheet, in place of what was being drawn.

import { blank } from "../../games/minotaur/editor/drawing/plans";
import type { Editor } from "../../games/minotaur/editor/editor";
import { t } from "../../i18n/words";
import { api, Refusal } from "../../net/api";
import type { KeptMaze } from "../../net/protocol";
import { toast } from "../../ui/toast";

/** The address then forgets it, so that a reload goes on with any changes. */
export async function openFromAddress(editor: Editor): Promise<void> {
  const query = new URLSearchParams(location.search);
  if (!query.has("maze") && !query.has("new")) return;
  const before = { plan: editor.draft.plan, glint: !!editor.rules.glint };
  const wanted = query.has("new")
    ? { plan: blank(before.plan), glint: false }
    : (await api<KeptMaze[]>("minotaur/kept")).find(({ key }) => key === query.get("maze"));
  history.replaceState(history.state, "", "editor");
  if (!wanted) throw new Refusal(t("make.maze-gone"));
  editor.load(wanted);
  if (before.plan.walls.length > 0 && JSON.stringify(before.plan) !== JSON.stringify(wanted.plan))
    toast(t("make.sheet-replaced"), () => editor.load(before));
}
