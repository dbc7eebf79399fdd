// What every list on the page has: a heading, a way to start a new one, and a row for each thing.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Fetched } from "../../net/use-fetched";
import { onReturn } from "../../ui/input/listen";
import { Pending } from "../../ui/pending";

interface ShelfProps<T> {
  title: string;
  /** The control that starts a new one. */
  start: ComponentChildren;
  /** What it says while it has nothing. */
  empty: string;
  list: Fetched<T[]>;
  children: (item: T) => ComponentChildren;
}

/** Its list is fetched again when the browser's Back returns to the page. */
export function Shelf<T>({ title, start, empty, list, children }: ShelfProps<T>) {
  const items = list.value;
  useEffect(() => onReturn(list.reload), []);
  return (
    <section class="shelf panel stack" aria-label={title}>
      <div class="shelf-head">
        <h2>{title}</h2>
        {start}
      </div>
      {!items && <Pending {...list} />}
      {items?.length === 0 && <p class="note">{empty}</p>}
      {!!items?.length && <ul class="bare-list">{items.map(children)}</ul>}
    </section>
  );
}

interface ThingProps {
  picture: ComponentChildren;
  name: string;
  detail: string;
  /** What can be done with it. */
  children: ComponentChildren;
}

export const Thing = ({ picture, name, detail, children }: ThingProps) => (
  <li class="thing">
    <span class="thing-picture">{picture}</span>
    <div class="thing-words">
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <p class="note">{detail}</p>
    </div>
    <div class="thing-actions" role="group" aria-label={name}>
      {children}
    </div>
  </li>
);
