// One maze on the drawing board: its draft, the pencil, the checks, and the help that the server gives.

import { signal } from "@preact/signals";
import { t } from "../../../i18n/words";
import { playSound } from "../../../moments/sound";
import { api, Refusal } from "../../../net/api";
import type { HouseRules, Plan } from "../../../net/protocol";
import { store, stored } from "../../../net/storage";
import type { Level } from "../../../ui/controls/choices";
import { Draft } from "./drawing/draft";
import { Pencil } from "./drawing/pencil";
import { sameSize, withChanges } from "./drawing/plans";
import { MazeChecker } from "./maze-checker";

/** One of several designers at a device, who is shown only their own kept mazes. */
export interface Keeper {
  name: string;
  /** The mazes that were kept outside a shared game are theirs. */
  ownsDevice: boolean;
}

interface Setting {
  /** Where this browser keeps the draft. */
  key: string;
  /** What is on the sheet if it has kept none. */
  initial: Plan;
  /** The table's. Without them the designer chooses whether the maze has the glint. */
  rules?: HouseRules;
  /** The designer may change the sheet's size. */
  anySize?: boolean;
  /** How hard a maze Clew draws, until the designer asks for another level. */
  level?: Level;
}

export class Editor {
  readonly draft: Draft;
  readonly pencil: Pencil;
  readonly checker: MazeChecker;
  /** What the server is doing to the draft. */
  readonly working = signal<"generate" | "fix" | null>(null);
  private readonly glint = signal(false);
  private level: Level;

  constructor(readonly setting: Setting) {
    this.level = setting.level ?? "medium";
    this.draft = new Draft(setting.key, setting.initial);
    this.pencil = new Pencil(this.draft);
    this.checker = new MazeChecker(
      () => this.draft.plan,
      () => this.rules,
    );
    if (!setting.rules) this.glint.value = stored(`${setting.key}:glint`, false);
  }

  get rules(): Partial<HouseRules> {
    return this.setting.rules ?? { glint: this.glint.value };
  }

  chooseGlint = (glint: boolean): void => {
    this.glint.value = glint;
    store(`${this.setting.key}:glint`, glint || null);
  };

  /** Puts a whole maze on the sheet. At a table, the table's rules say whether it has the glint. */
  load({ plan, glint }: { plan: Plan; glint: boolean }): void {
    const { width, height } = this.draft.plan;
    if (!this.setting.anySize && !sameSize(plan, this.draft.plan)) {
      throw new Refusal(t("editor.wrong-size", { across: plan.width, down: plan.height, width, height }));
    }
    this.draft.change(() => plan);
    if (!this.setting.rules) this.chooseGlint(glint);
  }

  /** Has Clew draw a maze, by default as hard as the last. */
  generate = (level = this.level): Promise<void> => {
    const { width, height } = this.draft.plan;
    this.level = level;
    return this.askFor("generate", { width, height, level });
  };

  fix = (): Promise<void> => this.askFor("fix", { plan: this.draft.plan });

  /** Whatever is drawn while the server works is drawn on its answer too. */
  private async askFor(work: "generate" | "fix", details: object): Promise<void> {
    if (this.working.value) return;
    const before = this.draft.plan;
    this.working.value = work;
    try {
      const order = { ...details, house_rules: this.rules };
      const { plan } = await api<{ plan: Plan }>(`minotaur/${work}`, order);
      this.draft.change((now) => (sameSize(now, before) ? withChanges(plan, before, now) : now));
      playSound("right");
    } finally {
      this.working.value = null;
    }
  }
}
