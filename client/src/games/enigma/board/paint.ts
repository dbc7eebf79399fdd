// A board's name and colours.

import { t } from "../../../i18n/words";
import type { Board } from "../../../net/protocol";

export const COLOURS = ["#e39a2d", "#23998f", "#dc5f82", "#5f6fd8", "#6b9a36", "#9a5bb5"];

export const boardName = (boards: Board[], index: number): string =>
  boards[index].name
    ? t("enigma.board.name", { name: boards[index].name })
    : t("enigma.board.numbered", { number: index + 1 });

export const boardColour = (board: Board, index: number): string =>
  board.colour ?? COLOURS[index % COLOURS.length];

const nearness = (hue: number, other: number) => Math.max(0, Math.cos(((hue - other) * Math.PI) / 180));

/** The style for an element of class `painted`. Only hue and saturation count, so any board is legible. */
export function paintOf(board: Board, index: number): Record<string, string> {
  const hex = boardColour(board, index);
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const turn = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const saturation = (most - least) / (1 - Math.abs(most + least - 1)) || 0;
  const hue = Math.round((turn * 180) / Math.PI + 360) % 360;
  // Green looks far lighter than it is, and blue far darker.
  const glare = 17 * nearness(hue, 140) - 8 * nearness(hue, 245) ** 4;
  return {
    "--hue": `${hue}`,
    "--saturation": `${Math.round(100 * saturation)}%`,
    "--glare": `${Math.round(glare)}%`,
  };
}
