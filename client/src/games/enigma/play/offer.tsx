// A button for an action of the view's.

import type { ComponentProps } from "preact";
import type { Action } from "../../../net/protocol";
import type { Table } from "../../../pages/table/table";
import { Button } from "../../../ui/controls/button";

type OfferProps = ComponentProps<typeof Button> & {
  table: Table;
  /** An action, or the verb of one. There is no button unless it is on offer. */
  action: Action | string | null | undefined;
};

export function Offer({ table, action, ...button }: OfferProps) {
  const offered = typeof action === "string" ? table.offers(action)[0] : action;
  if (!offered) return null;
  return <Button next={button.look === "primary"} {...button} onPress={() => table.act(offered)} />;
}
