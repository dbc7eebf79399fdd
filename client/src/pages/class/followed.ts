// Following many tables from one page, each on a socket of its own.

import { type Signal, signal } from "@preact/signals";
import { Connection } from "../../net/connection";
import { toast } from "../../ui/toast";
import { Table, withCreatureNames } from "../table/table";

interface Followed {
  table: Signal<Table | null>;
  connection: Connection;
}

const followed = new Map<string, Followed>();

export function follow(code: string): Followed {
  const known = followed.get(code);
  if (known) return known;
  const table = signal<Table | null>(null);
  const connection: Connection = new Connection(`api/tables/${encodeURIComponent(code)}/socket?patches=all`, {
    onView: (view) => {
      table.value = new Table(withCreatureNames(view), connection, false);
    },
    onRefusal: toast,
    onHello: (edition) => import.meta.url.includes(edition) || location.reload(),
  });
  followed.set(code, { table, connection });
  return { table, connection };
}
