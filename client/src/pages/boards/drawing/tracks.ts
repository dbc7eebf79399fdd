// Changes to a board's tracks. None makes a junction or a ring, and a square left by itself goes blank.

import { COLUMNS, rowName, rowOf } from "../../../games/enigma/board/squares";

export type Tracks = string[][];

export const columnOf = (square: string): number => Number(square.slice(1)) - 1;

/** The square at a row and column, which count from 0, if a board of so many rows has one. */
export const squareAt = (row: number, column: number, rows: number): string | null =>
  row >= 0 && row < rows && column >= 0 && column < COLUMNS ? `${rowName(row)}${column + 1}` : null;

export const trackOf = (tracks: Tracks, square: string): string[] | undefined =>
  tracks.find((track) => track.includes(square));

/** The squares before and after one on its track. */
export function joinedTo(tracks: Tracks, square: string): string[] {
  const track = trackOf(tracks, square) ?? [];
  const at = track.indexOf(square);
  return [track[at - 1], track[at + 1]].filter(Boolean);
}

export function cut(tracks: Tracks, one: string, other: string): Tracks {
  if (!joinedTo(tracks, one).includes(other)) return tracks;
  return tracks.flatMap((track) => {
    if (!track.includes(one)) return [track];
    const at = Math.max(track.indexOf(one), track.indexOf(other));
    return [track.slice(0, at), track.slice(at)].filter((part) => part.length > 1);
  });
}

export const erase = (tracks: Tracks, square: string): Tracks =>
  tracks.filter((track) => !track.includes(square));

/** Makes a blank square a track by itself, or such a track blank. */
export function toggleDot(tracks: Tracks, square: string): Tracks {
  const track = trackOf(tracks, square);
  return !track ? [...tracks, [square]] : track.length === 1 ? erase(tracks, square) : tracks;
}

/**
 * Draws a track through neighbouring squares. It joins any track whose end it starts or stops on, and cuts
 * those that it crosses. A step that would close a ring is left out.
 */
export function draw(tracks: Tracks, path: string[]): Tracks {
  let drawn = tracks;
  path.forEach((square, at) => {
    const wanted = [path[at - 1], path[at + 1]].filter(Boolean);
    const others = joinedTo(drawn, square).filter((other) => !wanted.includes(other));
    if (wanted.length + others.length > 2) for (const other of others) drawn = cut(drawn, square, other);
  });
  for (let at = 1; at < path.length; at++) drawn = joinEnds(drawn, path[at - 1], path[at]);
  return drawn;
}

function joinEnds(tracks: Tracks, one: string, other: string): Tracks {
  const [first, second] = [one, other].map((square) => trackOf(tracks, square) ?? [square]);
  if (first === second) return tracks;
  const from = (track: string[], end: string) => (track[0] === end ? track : [...track].reverse());
  const joined = [...[...from(first, one)].reverse(), ...from(second, other)];
  return [...tracks.filter((track) => track !== first && track !== second), joined];
}

/** A path that has gone on to a square, by way of any between. Going back over itself shortens it. */
export function extended(path: string[], to: string): string[] {
  const last = path[path.length - 1];
  if (last === to) return path;
  const [up, across] = [rowOf(to) - rowOf(last), columnOf(to) - columnOf(last)];
  const [row, column] = Math.abs(up) > Math.abs(across) ? [Math.sign(up), 0] : [0, Math.sign(across)];
  const next = `${rowName(rowOf(last) + row)}${columnOf(last) + column + 1}`;
  return extended(path.includes(next) ? path.slice(0, path.indexOf(next) + 1) : [...path, next], to);
}
