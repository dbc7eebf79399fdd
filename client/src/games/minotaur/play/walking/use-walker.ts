// A seat's walker, and the keys and touches that drive it.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { currentTable } from "../../../../pages/table/table";
import { isShortcut } from "../../../../ui/input/focus";
import { listen } from "../../../../ui/input/listen";
import { ARROW_KEYS } from "../../sheet/geometry";
import type { RunTable } from "../../table";
import { Walker } from "./walker";

const latest = () => currentTable.peek() as RunTable;

/** Arrow keys step, and the space bar rolls or fights, while `ready`. Any other touch or key stops a walk. */
export function useWalker(table: RunTable, seat: number, ready: boolean): Walker {
  const walkers = useMemo(() => table.lineup.map((_, place) => new Walker(place, latest)), []);
  const walker = walkers[seat];
  const onTouch = ({ target }: Event) => (target as Element).closest?.("[data-walks]") || walker.touch();
  useLayoutEffect(() => walker.stop, [walker]);
  useLayoutEffect(() => listen(["visibilitychange"], walker.stop), [walker]);
  useLayoutEffect(() => listen(["pointerdown"], onTouch), [walker]);
  useLayoutEffect(() => {
    const onKey = (key: KeyboardEvent) => {
      const side = ARROW_KEYS[key.key];
      const space = key.key === " " && !document.activeElement?.matches("button, a, summary");
      if (!side && !key.repeat && walker.going.peek()) return walker.stop();
      if (key.defaultPrevented || !isShortcut(key) || !(side || space)) return;
      key.preventDefault();
      const verb = latest().play.actions[0]?.verb;
      if (!ready || (key.repeat && (walker.walksOn || walker.going.peek() || verb !== "step"))) return;
      if (side) walker.step(side);
      else if (verb !== "step") walker.throwDie();
    };
    return listen(["keydown"], onKey);
  }, [walker, ready]);
  return walker;
}
