// A button for an action of the view's.

import type { ComponentProps } from "preact";
import type { Action } from "../../../net/protocol";
import { Button } from "../../../ui/button";
import type { EnigmaTable } from "../facts";

type OfferProps = ComponentProps<typeof Button> & {
  table: EnigmaTable;
  /** An action, or the verb of one. There is no button unless it is on offer. */
  action: Action | string | null | undefined;
};

export function Offer({ table, action, ...button }: OfferProps) {
  const offered = typeof action === "string" ? table.offers(action)[0] : action;
  if (!offered) return null;
  return <Button next={button.look === "primary"} {...button} onPress={() => table.act(offered)} />;
}
