// Turn clocks. They count down from what the server said, and never look at this device's time of day.

import { h } from "../lib/dom.js";
import { words } from "../words/table.js";

/** @import { Table } from "./table.js" */

const URGENT_SECONDS = 10;

/** @param {Table} table */
export function clocks(table) {
  const running = table.lineup.flatMap(({ time_left }, place) => {
    if (typeof time_left !== "number") return [];
    const seconds = Math.max(0, Math.ceil((time_left - (performance.now() - table.receivedAt)) / 1000));
    const text = seconds ? words.clock.left(table.who(place), seconds) : words.clock.out;
    return [h("span.clock", { role: "timer", class: seconds <= URGENT_SECONDS ? "urgent" : "" }, text)];
  });
  return running.length > 0 && h("div.clocks", null, running);
}
