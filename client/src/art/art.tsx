// Drawings, which live in SVG sprites and are shown by name.

import "./art.css";
import { useId } from "preact/hooks";
import figures from "./figures.svg";
import icons from "./icons.svg";

/** Adds a sprite's symbols to the page, where any `<use>` can find them. */
export function addSprite(markup: string): void {
  const holder = Object.assign(document.createElement("div"), { className: "sprites", innerHTML: markup });
  holder.setAttribute("aria-hidden", "true");
  document.body.append(holder);
}

addSprite(figures + icons);

/** A symbol, sized by its class. It is decoration, so say in words whatever it means. */
export function Drawing({ id, class: name }: { id: string; class: string }) {
  return (
    <svg class={name} aria-hidden="true">
      <use href={`#${id}`} width="100%" height="100%" />
    </svg>
  );
}

export const Icon = ({ name }: { name: string }) => (
  <Drawing id={`icon-${name}`} class={`icon icon-${name}`} />
);

export const Figure = ({ name }: { name: string }) => (
  <Drawing id={`figure-${name}`} class={`figure figure-${name}`} />
);

/** A band of Greek key pattern, in the colour of the text round it. */
export function Meander() {
  const id = useId();
  return (
    <svg class="meander" aria-hidden="true">
      <pattern id={id} width="20" height="16" patternUnits="userSpaceOnUse">
        <path d="M0 15h20M3 15V2h13v9H8V6h4" fill="none" stroke="currentColor" stroke-width="2" />
      </pattern>
      <rect width="100%" height="16" fill={`url(#${id})`} />
    </svg>
  );
}
