// The controls for this browser's look and sound.

import { prefer, preferences } from "../lib/preferences.js";
import { play } from "../lib/sound.js";
import { words as common } from "../words/common.js";
import { segments, toggle } from "./controls.js";

const words = common.preferences;

export function preferenceControls() {
  const setSound = (/** @type {boolean} */ sound) => {
    prefer({ sound });
    play("turn");
  };
  return [
    segments(words.theme, Object.entries(words.themes), preferences.theme, (theme) => prefer({ theme })),
    toggle(words.sound, preferences.sound, setSound),
    toggle(words.plain, preferences.plain, (plain) => prefer({ plain })),
  ];
}
