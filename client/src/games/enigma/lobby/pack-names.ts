// Telling a host's packs apart.

import { t } from "../../../i18n/words";
import type { KeptPack } from "../../../net/protocol";

export const packName = ({ name }: { name: string }): string => name || t("packs.pasted");

/** Whether a pack is the latest of several that have its name. */
export function isNewestOfItsName(pack: KeptPack, packs: KeptPack[]): boolean {
  const others = packs.filter(({ key, name }) => name === pack.name && key !== pack.key);
  return others.length > 0 && others.every(({ saved }) => saved < pack.saved);
}
