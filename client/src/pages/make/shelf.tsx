// What every list on the page has: a heading, a way to start a new one, and a row for each thing.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../net/api";
import { Pending } from "../../ui/pending";

interface List<T> {
  items?: T[];
  refusal?: Refusal;
  reload(): Promise<void>;
}

/** A list from the server, which is fetched again when the browser's Back returns to the page. */
export function useList<T>(fetchAll: () => Promise<T[]>): List<T> {
  const [state, setState] = useState<Omit<List<T>, "reload">>({});
  const reload = () =>
    fetchAll().then(
      (items) => setState({ items }),
      (refusal) => setState({ refusal }),
    );
  useEffect(() => {
    addEventListener("pageshow", (event) => event.persisted && reload());
    reload();
  }, []);
  return { ...state, reload };
}

interface ShelfProps<T> {
  title: string;
  /** The control that starts a new one. */
  start: ComponentChildren;
  /** What it says while it has nothing. */
  empty: string;
  list: List<T>;
  children: (item: T) => ComponentChildren;
}

export const Shelf = <T,>({
  title,
  start,
  empty,
  list: { items, refusal, reload },
  children,
}: ShelfProps<T>) => (
  <section class="shelf panel stack" aria-label={title}>
    <div class="shelf-head">
      <h2>{title}</h2>
      {start}
    </div>
    {!items && <Pending refusal={refusal} retry={reload} />}
    {items?.length === 0 && <p class="note">{empty}</p>}
    {!!items?.length && <ul class="bare-list">{items.map(children)}</ul>}
  </section>
);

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
