// What is done to a draft by hand, whether with a finger or from the keyboard.

import { computed, signal } from "@preact/signals";
import { t } from "../../../../i18n/words";
import { playSound } from "../../../../moments/sound";
import { toast } from "../../../../ui/toast";
import { Camera } from "./camera";
import type { Draft } from "./draft";
import { type FigureKind, figureOn, hasWall, type Wall, withFigure, withWall } from "./plans";

export type Tool = "wall" | "move" | FigureKind;

export class Pencil {
  private readonly chosen = signal<Tool>("wall");
  private readonly width = computed(() => this.draft.plan.width);
  private readonly height = computed(() => this.draft.plan.height);
  /** A sheet of a new size gets a new camera, and a new place for the keyboard. */
  private readonly sheet = computed(() => ({
    camera: new Camera({ width: this.width.value, height: this.height.value }),
    cursor: signal("A1"),
  }));

  constructor(readonly draft: Draft) {}

  get camera(): Camera {
    return this.sheet.value.camera;
  }

  /** The square that the keyboard is on. */
  get cursor(): string {
    return this.sheet.value.cursor.value;
  }

  set cursor(square: string) {
    this.sheet.value.cursor.value = square;
  }

  get tool(): Tool {
    return this.chosen.value === "move" && !this.camera.needed ? "wall" : this.chosen.value;
  }

  choose(tool: Tool): void {
    this.chosen.value = tool;
  }

  setWall(wall: Wall, drawn: boolean, sameStroke = false): void {
    this.draft.change((plan) => withWall(plan, wall, drawn), sameStroke);
    playSound("step");
  }

  toggleWall(wall: Wall | null): void {
    if (wall) this.setWall(wall, !hasWall(this.draft.plan, wall));
  }

  place(kind: FigureKind, square: string): void {
    const there = figureOn(this.draft.plan, square);
    const taken = there && there !== kind;
    if (taken) toast(t("editor.taken", { square, figure: there }));
    else this.draft.change((plan) => withFigure(plan, kind, square) ?? plan);
    playSound(taken ? "bump" : "hop");
  }
}
