// How this browser likes Clew to look and sound.

import { computed, effect, signal } from "@preact/signals";
import { store, stored } from "../net/storage";

export type Theme = "night" | "notebook";

interface Preferences {
  theme: Theme;
  /** Minotaur is always in Notebook, under a title that gives nothing away. */
  plain: boolean;
  sound: boolean;
  music: boolean;
  /** A TV has asked once whether to play sound. */
  soundOffered: boolean;
  /** In Minotaur, a corridor is walked without a tap for each step. */
  autoWalk: boolean;
}

const DEFAULTS: Preferences = {
  theme: "night",
  plain: false,
  sound: false,
  music: false,
  soundOffered: false,
  autoWalk: true,
};

/** Release 1.0 stored the themes "auto", "light" and "dark". Its light look is now Notebook. */
export function readPreferences(): Preferences {
  const saved = stored<Partial<Omit<Preferences, "theme"> & { theme: string }>>("preferences", {});
  const notebook = saved.theme === "notebook" || saved.theme === "light";
  return { ...DEFAULTS, ...saved, theme: notebook ? "notebook" : "night" };
}

export const preferences = signal(readPreferences());
/** Whether the page shows Minotaur to a player, for whom `plain` then counts. */
export const showsMinotaur = signal(false);
export const disguised = computed(() => preferences.value.plain && showsMinotaur.value);
export const theme = computed<Theme>(() => (disguised.value ? "notebook" : preferences.value.theme));

export function prefer(changes: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...changes };
  store("preferences", preferences.value);
}

/** Whether things should simply appear where they belong, with no motion. */
export const still = (): boolean =>
  theme.peek() === "notebook" || matchMedia("(prefers-reduced-motion: reduce)").matches;

export function followTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
  addEventListener("storage", () => {
    preferences.value = readPreferences();
  });
}
