// A few silent reactions, which float up over the table.

import "./reactions.css";
import { useEffect, useState } from "preact/hooks";
import { Drawing } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import { Button } from "../../../ui/controls/button";
import { listen } from "../../../ui/input/listen";
import type { Table } from "../table";

const SIGNS = ["clap", "laugh", "wow", "think", "oops"] as const;

export const Reactions = ({ table }: { table: Table }) => (
  <div class="reactions" aria-hidden="true">
    {table.view.seats.map(
      ({ id, creature, reaction }) =>
        reaction && (
          <div key={`${id} ${reaction.id}`} class="reaction" style={{ "--across": (reaction.id % 7) / 8 }}>
            <Drawing id={`sign-${reaction.sign}`} class="sign" />
            <Creature name={creature} />
          </div>
        ),
    )}
  </div>
);

/** Offered when there is somebody to react to. */
export function ReactionPicker({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const closeOnEscape = (event: KeyboardEvent) => event.key === "Escape" && setOpen(false);
    return listen(["keydown"], closeOnEscape);
  }, []);
  if (table.yours.length === 0 || !table.view.seats.some((seat) => !seat.yours && !seat.free)) return null;
  const react = (sign: (typeof SIGNS)[number]) => {
    table.connection.transmit({ type: "react", sign });
    setOpen(false);
  };
  return (
    <>
      <Button
        look="quiet"
        icon="smile"
        label={t("reaction.open")}
        pressed={open}
        onPress={() => setOpen(!open)}
      />
      {open && (
        <div class="reaction-picker panel">
          {SIGNS.map((sign) => (
            <button
              key={sign}
              type="button"
              aria-label={t(`reaction.${sign}.name`)}
              onClick={() => react(sign)}
            >
              <Drawing id={`sign-${sign}`} class="sign" />
            </button>
          ))}
        </div>
      )}
    </>
  );
}
