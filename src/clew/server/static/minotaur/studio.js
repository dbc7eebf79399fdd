// The editor on its own page, where a maze can be tried, kept and published.

import { api } from "../lib/api.js";
import { locate } from "../lib/grid.js";
import { kept } from "../lib/kept.js";
import { show } from "../lib/page.js";
import { button, choice, numbers, primary } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { card, frame, note, stage } from "../ui/frame.js";
import { nameForm } from "../ui/name.js";
import { words as common } from "../words/common.js";
import { words } from "../words/editor.js";
import { Editor } from "./editor.js";

const editor = new Editor("studio", { width: 9, height: 9 }, {}, true);

export function open() {
  show(() => {
    const { examiner } = editor;
    const { plan } = editor.draft;
    const scene = editor.scene(words.studio.title, () =>
      primary(words.studio.tryIt, tryIt, { disabled: !examiner.playable }),
    );
    const publishing = () => [note(words.studio.publishing), nameForm(words.studio.publish, publish)];
    return frame(
      [common.games.minotaur.name, words.studio.title],
      null,
      stage({
        ...scene,
        rest: [
          scene.rest,
          card(
            null,
            choice(words.width, numbers(5, 32), plan.width, (width) => resize(width, plan.height)),
            choice(words.height, numbers(5, 32), plan.height, (height) => resize(plan.width, height)),
            button(words.studio.challenge, () => openDialog(words.studio.challenge, publishing), {
              disabled: !examiner.legal,
            }),
          ),
        ],
      }),
    );
  });
}

/** Changes the sheet, keeping all that still fits on it. @param {number} width @param {number} height */
function resize(width, height) {
  const { plan } = editor.draft;
  const fits = (/** @type {string | null} */ square) =>
    !!square && locate(square)[0] < height && locate(square)[1] < width;
  editor.load({
    width,
    height,
    walls: plan.walls.filter((wall) => wall.every(fits)),
    start: fits(plan.start) ? plan.start : null,
    finish: fits(plan.finish) ? plan.finish : null,
    minotaurs: plan.minotaurs.filter(fits),
  });
}

async function tryIt() {
  const { code } = await api("minotaur/try", {
    plan: editor.draft.plan,
    name: kept("name", common.nameless),
  });
  location.assign(code);
}

/** @param {string} name */
async function publish(name) {
  const { id } = await api("challenges", { plan: editor.draft.plan, name });
  location.assign(`challenge?id=${id}`);
  return true;
}
