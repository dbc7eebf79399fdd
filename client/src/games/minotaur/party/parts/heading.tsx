// Which heat this is, and whose maze.

import "./heading.css";
import { Figure } from "../../../../art/art";
import { Creature } from "../../../../art/creature";
import { designerOf, type PartyTable } from "../table";
import { heatNumber, whoseMaze } from "../words";

export function HeatHeading({ table }: { table: PartyTable }) {
  const designer = designerOf(table);
  return (
    <div class="heat-heading">
      {designer === null ? <Figure name="clew" /> : <Creature name={table.creature(designer)} />}
      <div>
        <p>{heatNumber(table)}</p>
        <h2>{whoseMaze(table)}</h2>
      </div>
    </div>
  );
}
