// Whose board a screen shows. When that changes, the last player's move is seen to its end first.

import { useEffect, useState } from "preact/hooks";
import type { EnigmaView } from "../../../net/protocol";

const LINGER_MS = 1100;

export function useViewpoint({ seat, turn, stage }: EnigmaView): number {
  const wanted = seat ?? turn;
  const [shown, show] = useState(wanted);
  const hasBegun = turn === wanted && stage !== "choose";
  useEffect(() => {
    if (hasBegun) return show(wanted);
    const timer = setTimeout(() => show(wanted), LINGER_MS);
    return () => clearTimeout(timer);
  }, [wanted, hasBegun]);
  return hasBegun ? wanted : shown;
}
