// Which part of a large sheet is in sight while it is drawn on.

import { signal } from "@preact/signals";
import { type Point, type Size, UNIT } from "../../sheet/geometry";
import type { Sight } from "../../sheet/sheet";

/** A sheet with no more squares a side than this is always shown whole. */
const FITS = 11;
const FEWEST_IN_SIGHT = 6;

export class Camera {
  private readonly shown;
  private readonly longest: number;

  constructor(private readonly size: Size) {
    this.longest = Math.max(size.width, size.height) * UNIT;
    this.shown = signal<Sight>({ x: 0, y: 0, width: size.width * UNIT, height: size.height * UNIT });
  }

  get needed(): boolean {
    return this.longest > FITS * UNIT;
  }

  get sight(): Sight {
    return this.shown.value;
  }

  get showsAll(): boolean {
    return this.span >= this.longest;
  }

  private get span(): number {
    return Math.max(this.sight.width, this.sight.height);
  }

  /** `about` is the point that stays where it is. */
  zoomBy(factor: number, about?: Point): void {
    if (!this.needed) return;
    const { x, y, width, height } = this.sight;
    const [atX, atY] = about ?? [x + width / 2, y + height / 2];
    const span = within(this.span / factor, FEWEST_IN_SIGHT * UNIT, this.longest);
    const [across, down] = [this.size.width, this.size.height].map((side) => Math.min(side * UNIT, span));
    this.show(atX - ((atX - x) * across) / width, atY - ((atY - y) * down) / height, across, down);
  }

  panBy(right: number, down: number): void {
    this.show(this.sight.x + right, this.sight.y + down);
  }

  /** Pans no further than it takes to keep a point well in sight. */
  follow([atX, atY]: Point): void {
    const { x, y, width, height } = this.sight;
    const room = 1.5 * UNIT;
    this.show(within(x, atX + room - width, atX - room), within(y, atY + room - height, atY - room));
  }

  private show(x: number, y: number, width = this.sight.width, height = this.sight.height): void {
    const [right, bottom] = [this.size.width * UNIT - width, this.size.height * UNIT - height];
    this.shown.value = { x: within(x, 0, right), y: within(y, 0, bottom), width, height };
  }
}

export const within = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));
