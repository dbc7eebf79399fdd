// A maze being drawn.

import type { Plan } from "../../../../net/protocol";
import { DraftHistory } from "../../../../ui/drafts/draft-history";

const isWhole = ({ width, height, walls, minotaurs }: Plan) =>
  Boolean(width && height) && [walls, minotaurs].every(Array.isArray);

export class Draft extends DraftHistory<Plan> {
  constructor(key: string, otherwise: Plan) {
    super(key, otherwise, isWhole);
  }

  get plan(): Plan {
    return this.value;
  }
}
