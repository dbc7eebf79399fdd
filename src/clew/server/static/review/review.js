// The review page: a finished game, or a record from a file, to step through.

import { reviews } from "../games.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { overlaid } from "../lib/overlaid.js";
import { doing, redraw, show } from "../lib/page.js";
import { Company } from "../table/company.js";
import { button, filePicker, link, row } from "../ui/controls.js";
import { card, frame, lead, note, stage } from "../ui/frame.js";
import { words as common } from "../words/common.js";
import { words } from "../words/review.js";
import { dice } from "./dice.js";

/** @import { Review, ReviewScreens } from "../table/types.js" */

const MS_A_STEP = 500;

/** @type {{review: Review, screens: ReviewScreens, game: string, file: string, excuse: string | null} | null} */
let opened = null;
let working = false;
let playing = 0;
const query = new URLSearchParams(location.search);
const code = encodeURIComponent(query.get("table") ?? "");

export function open() {
  show(page);
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && opened && !(event.target instanceof HTMLInputElement))
      opened.review.goTo(opened.review.step + by);
  });
  const path = `tables/${code}/records/${Number(query.get("game"))}`;
  if (code) doing(() => load(api(path).then((record) => new Blob([JSON.stringify(record, null, 1)]))))();
}

/** @param {Blob | Promise<Blob>} source */
async function load(source) {
  working = true;
  try {
    const record = await source;
    const { game, names, events, first, changes, commentary, no_commentary } = await api("review", record);
    const views = [first];
    for (const change of changes) views.push(overlaid(views.at(-1), change));
    const lineup = names.map((/** @type {string} */ name, /** @type {number} */ id) => ({
      id,
      name: name || words.seat(id),
    }));
    const file = URL.createObjectURL(record);
    const review = { company: new Company(lineup, file), events, views, commentary, step: 0, goTo };
    opened = { review, screens: (await reviews[game]()).default, game, file, excuse: no_commentary };
  } finally {
    working = false;
  }
}

/** @param {number} step @param {boolean} [playOn] */
function goTo(step, playOn) {
  if (!opened) return;
  const { review } = opened;
  review.step = Math.max(0, Math.min(review.events.length, step));
  clearTimeout(playing);
  playing = playOn && step < review.events.length ? setTimeout(() => goTo(step + 1, true), MS_A_STEP) : 0;
  redraw();
}

function page() {
  const back = code && link(words.table, code, { class: "quiet" });
  if (!opened) {
    const content = working ? lead(words.working) : [lead(words.invitation), filePicker(words.open, load)];
    return frame([words.title], back, h("main.narrow", null, card(null, content)));
  }
  const { review, screens, game, file, excuse } = opened;
  const { hero, rest } = screens.scene(review);
  return frame(
    [common.games[game].name, words.title],
    back,
    stage({
      mood: "review",
      hero,
      now: stepper(review, screens),
      rest: [
        excuse && note(excuse),
        rest,
        dice(review),
        row(link(words.download, file, { download: `clew-${game}.json` }), filePicker(words.open, load)),
      ],
    }),
  );
}

/** @param {Review} review @param {ReviewScreens} screens */
function stepper(review, screens) {
  const { step, events, company } = review;
  const [winner] = review.views[step].outcome?.winners ?? [];
  const caption = step ? screens.caption(review, events[step - 1]) : words.start;
  /** @param {string} sign @param {string} label @param {number} to */
  const jump = (sign, label, to) => button(sign, () => goTo(to), { "aria-label": label });
  return [
    h("h2.label", null, words.position(step, events.length)),
    h(
      "p.lead",
      { "aria-live": playing ? "off" : "polite" },
      caption,
      winner !== undefined && ` ${words.wins(company.name(winner))}`,
    ),
    h("input", {
      type: "range",
      max: events.length,
      value: step,
      "aria-label": words.step,
      oninput: doing((event) => goTo(Number(event.target.value))),
    }),
    row(
      jump("«", words.first, 0),
      jump("‹", words.back, step - 1),
      button(
        playing ? words.pause : words.play,
        () => goTo(!playing && step === events.length ? 0 : step, !playing),
        { class: "primary" },
      ),
      jump("›", words.forward, step + 1),
      jump("»", words.last, events.length),
    ),
  ];
}
